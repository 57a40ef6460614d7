/* A GL context with no window, and a program that runs one fragment shader over a picture. */
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GLES3/gl3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void require(int holds, const char *message) {
    if (!holds) {
        fprintf(stderr, "%s\n", message);
        exit(1);
    }
}

static char *slurp(const char *name) {
    FILE *file = fopen(name, "rb");
    char *bytes = calloc(1, 1 << 22);
    require(file && fread(bytes, 1, (1 << 22) - 1, file) > 0, name);
    return bytes;
}

static void attach(GLuint program, GLenum kind, const char *version, const char *library, const char *body) {
    const char *parts[] = {"#version ", version, "\n", library, body};
    char log[4096] = "";
    GLint compiled;
    GLuint shader = glCreateShader(kind);
    glShaderSource(shader, 5, parts, NULL);
    glCompileShader(shader);
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    require(compiled, log);
    glAttachShader(program, shader);
}

static GLuint texture(int width, int height, const void *pixels) {
    GLuint name;
    glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D, name);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    return name;
}

static GLuint start(const char *version, int width, int height, const char *library, const char *body) {
    int embedded = strstr(version, "es") != NULL;
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, NULL);
    EGLint wanted[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, embedded ? 0 : 3, EGL_NONE};
    require(eglInitialize(display, NULL, NULL) && eglBindAPI(embedded ? EGL_OPENGL_ES_API : EGL_OPENGL_API), "no EGL");
    EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, wanted);
    require(context && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context), "no context");

    GLuint program = glCreateProgram(), frame, vertices;
    attach(program, GL_VERTEX_SHADER, version, "",
           "void main() { gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0, 1); }");
    attach(program, GL_FRAGMENT_SHADER, version, slurp(library), body);
    glLinkProgram(program);
    glUseProgram(program);
    glGenVertexArrays(1, &vertices);
    glBindVertexArray(vertices);
    glGenFramebuffers(1, &frame);
    glBindFramebuffer(GL_FRAMEBUFFER, frame);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture(width, height, NULL), 0);
    glViewport(0, 0, width, height);
    return program;
}
