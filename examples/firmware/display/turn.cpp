// Turns the word once round. In place of a panel, the board's console gets the frames, one below the other, as a PGM
// picture in text.
#include <cstdint>

#include "../board.hpp"
#include "display.h"

namespace {

constexpr int frame_count = 8;

struct Angle {
    float sine;
    float cosine;
};

constexpr Angle first_angle{-0.38268343F, 0.92387953F};    // -22.5 degrees
constexpr Angle between_frames{0.70710678F, 0.70710678F};  // 45 degrees

// Without the C library's sine, which rounds differently from one system to the next.
Angle sum(Angle a, Angle b) { return {a.sine * b.cosine + a.cosine * b.sine, a.cosine * b.cosine - a.sine * b.sine}; }

void send_frame() {
    for (const auto& row : framebuffer) {
        for (const std::uint8_t grey : row) print_figure("", grey);
    }
}

}  // namespace

bool run_firmware() {
    print_figure("P2", display_width);
    print_figure("", std::size_t{display_height} * frame_count);
    print_figure("", UINT8_MAX);
    Angle angle = first_angle;
    for (int frame = 0; frame < frame_count; ++frame, angle = sum(angle, between_frames)) {
        draw_word(angle.sine, angle.cosine);
        send_frame();
    }
    return true;
}
