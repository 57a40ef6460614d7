/* draw VERSION WIDTH HEIGHT PRESETS FOREGROUND: draws art.rgba through each preset of tints.glsl into drawn.rgba. */
#include "mesa.h"

int main(int count, char **args) {
    require(count == 6, "draw VERSION WIDTH HEIGHT PRESETS FOREGROUND");
    int width = atoi(args[2]), height = atoi(args[3]), foreground = atoi(args[5]);
    GLuint program = start(args[1], width, height, "tints.glsl",
        "uniform sampler2D art; uniform int preset; uniform highp vec3 ink; out highp vec4 color;"
        "void main() { color = tintsmith(preset, texelFetch(art, ivec2(gl_FragCoord.xy), 0), ink); }");
    char *pixels = slurp("art.rgba");
    texture(width, height, pixels);
    glUniform3f(glGetUniformLocation(program, "ink"), (foreground >> 16) / 255.0f, (foreground >> 8 & 255) / 255.0f,
                (foreground & 255) / 255.0f);

    FILE *drawn = fopen("drawn.rgba", "wb");
    for (int preset = 0; preset < atoi(args[4]); preset++) {
        glUniform1i(glGetUniformLocation(program, "preset"), preset);
        glDrawArrays(GL_TRIANGLES, 0, 3);
        glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
        fwrite(pixels, 4, width * height, drawn);
    }
    require(glGetError() == GL_NO_ERROR, "a GL call failed");
    return fclose(drawn);
}
