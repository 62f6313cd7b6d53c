// What the firmware and its board know of each other.
#pragma once

#include <cstddef>

// From font.S.
extern "C" const std::byte font_start[], font_end[];

// The board's.
void print(const char* text);

// The application's. The board calls run_firmware once; false means that it failed.
bool run_firmware();

// Prints a line with a name and a number.
inline void print_figure(const char* name, std::size_t value) {
    char line[24] = {};
    char* start = line + sizeof line - 1;
    *--start = '\n';
    do {
        *--start = static_cast<char>('0' + value % 10);
        value /= 10;
    } while (value > 0);
    *--start = ' ';
    print(name);
    print(start);
}
