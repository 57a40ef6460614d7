/* Times pixman on frame.argb: a component-alpha multiply, then OVER. */
#include <pixman.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { WIDTH = 1920, HEIGHT = 1080, WARM_UP = 200, FRAMES = 1000 };

static double millis(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

int main(void) {
    uint32_t *pixels = malloc(4 * WIDTH * HEIGHT);
    FILE *file = fopen("frame.argb", "rb");
    if (!file || fread(pixels, 4, WIDTH * HEIGHT, file) != WIDTH * HEIGHT) return 1;
    pixman_color_t color = {200 * 257, 150 * 257, 90 * 257, 0xffff};
    pixman_image_t *art = pixman_image_create_bits(PIXMAN_a8r8g8b8, WIDTH, HEIGHT, pixels, 4 * WIDTH);
    pixman_image_t *tinted = pixman_image_create_bits(PIXMAN_a8r8g8b8, WIDTH, HEIGHT, NULL, 0);
    pixman_image_t *frame = pixman_image_create_bits(PIXMAN_x8r8g8b8, WIDTH, HEIGHT, NULL, 0);
    pixman_image_t *tint = pixman_image_create_solid_fill(&color);
    pixman_image_set_component_alpha(tint, 1);

    double start = 0;
    for (int i = -WARM_UP; i < FRAMES; i++) {
        if (i == 0) start = millis();
        pixman_image_composite32(PIXMAN_OP_SRC, art, tint, tinted, 0, 0, 0, 0, 0, 0, WIDTH, HEIGHT);
        pixman_image_composite32(PIXMAN_OP_OVER, tinted, NULL, frame, 0, 0, 0, 0, 0, 0, WIDTH, HEIGHT);
    }
    printf("pixman %s: %.2f ms\n", pixman_version_string(), (millis() - start) / FRAMES);
    return 0;
}
