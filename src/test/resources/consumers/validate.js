// Prints what Khronos's validator finds in a GLB. NODE_PATH must hold the package gltf-validator.
require("gltf-validator")
  .validateBytes(new Uint8Array(require("fs").readFileSync(process.argv[2])))
  .then((report) => console.log(JSON.stringify(report.issues)));
