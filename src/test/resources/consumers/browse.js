// browse.js POSE...: opens the working folder's index.html in Chromium. For each pose, which is an expression,
// it waits until that is true and saves the canvas as shot0.png, shot1.png and so on, and a list that it gave as
// shot0.json. An error in the page fails it.
const { execFileSync } = require("child_process");
const fs = require("fs");
const http = require("http");
const path = require("path");
const { chromium } = require("playwright-core");

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".mjs": "text/javascript" };

const server = http.createServer((request, response) => {
  const file = path.join(process.cwd(), path.normalize(decodeURIComponent(request.url)));
  fs.readFile(file, (error, bytes) => {
    response.writeHead(error ? 404 : 200, { "Content-Type": TYPES[path.extname(file)] ?? "application/octet-stream" });
    response.end(bytes);
  });
});

server.listen(0, "127.0.0.1", async () => {
  const browser = await chromium.launch({
    executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
  });
  const page = await browser.newPage({ viewport: { width: 400, height: 400 } });
  page.setDefaultTimeout(120_000);
  page.on("console", (message) => console.error(message.text()));
  page.on("pageerror", (error) => {
    console.error(error);
    process.exit(1);
  });
  await page.goto(`http://127.0.0.1:${server.address().port}/index.html`);
  for (const [number, pose] of process.argv.slice(2).entries()) {
    const result = await (await page.waitForFunction(pose)).evaluate((value) => (Array.isArray(value) ? value : null));
    fs.writeFileSync(`shot${number}.json`, JSON.stringify(result));
    await page.locator("canvas").screenshot({ path: `shot${number}.png` });
  }
  await browser.close();
  server.close();
});
