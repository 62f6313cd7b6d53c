// What the firmware and its board know of each other.
#pragma once

#include <cstddef>

// From font.S.
extern "C" const std::byte font_start[], font_end[];

// The board's.
void print(const char* text);

// The application's. The board calls run_firmware once; false means that it failed.
bool run_firmware();
void print_figure(const char* name, std::size_t value);
