/* palette VERSION WIDTH HEIGHT COLUMNS ROWS ROW...: draws index.rgba through palettes.rgba into drawn.rgba. */
#include "mesa.h"

int main(int count, char **args) {
    require(count > 6, "palette VERSION WIDTH HEIGHT COLUMNS ROWS ROW...");
    int width = atoi(args[2]), height = atoi(args[3]);
    GLuint program = start(args[1], width, height, "palette.glsl",
        "uniform sampler2D index, palettes; out highp vec4 color;"
        "void main() { color = tintsmith_palette(index, palettes, gl_FragCoord.xy / vec2(textureSize(index, 0))); }");
    char *pixels = slurp("index.rgba");
    texture(width, height, pixels);
    glActiveTexture(GL_TEXTURE1);
    texture(atoi(args[4]), atoi(args[5]), slurp("palettes.rgba"));
    glUniform1i(glGetUniformLocation(program, "palettes"), 1);
    GLint rows[256];
    for (int part = 0; part < count - 6; part++) {
        rows[part] = atoi(args[6 + part]);
    }
    glUniform1iv(glGetUniformLocation(program, "tintsmith_rows"), count - 6, rows);

    glDrawArrays(GL_TRIANGLES, 0, 3);
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    require(glGetError() == GL_NO_ERROR, "a GL call failed");
    FILE *drawn = fopen("drawn.rgba", "wb");
    fwrite(pixels, 4, width * height, drawn);
    return fclose(drawn);
}
