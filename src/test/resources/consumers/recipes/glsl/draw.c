/* draw LIBRARY COLUMNS ROWS ROW ROW ROW: draws 64 by 64 texels of art.rgba by the library's recipe, into drawn.rgba. */
#include "mesa.h"

#define TEXT(...) #__VA_ARGS__
#define SHADER(recipe) "uniform sampler2D sheet, index, palettes; out highp vec4 color;" \
    "void main() { vec2 uv = gl_FragCoord.xy / 64.0;" recipe "}"

static const char *tints = SHADER(TEXT(
    {{Plain GLSL 1}}
));
static const char *palette = SHADER(TEXT(
    {{Plain GLSL 2}}
));

int main(int count, char **args) {
    require(count == 7, "draw LIBRARY COLUMNS ROWS ROW ROW ROW");
    GLuint program = start("330 core", 64, 64, args[1], strstr(args[1], "tints") ? tints : palette);
    char *pixels = slurp("art.rgba");
    texture(64, 64, pixels);
    glActiveTexture(GL_TEXTURE1);
    texture(atoi(args[2]), atoi(args[3]), slurp("palettes.rgba"));
    glUniform1i(glGetUniformLocation(program, "palettes"), 1);
    GLint rows[] = {atoi(args[4]), atoi(args[5]), atoi(args[6])};
    glUniform1iv(glGetUniformLocation(program, "tintsmith_rows"), 3, rows);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glReadPixels(0, 0, 64, 64, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    FILE *drawn = fopen("drawn.rgba", "wb");
    fwrite(pixels, 4, 64 * 64, drawn);
    return fclose(drawn);
}
