// The preview's colours: brass or paint under studio lamps, in linear light.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <glyphmesh/api/colour.hpp>

namespace cli {

// A point, a direction or a colour.
struct Triple {
    double x = 0;
    double y = 0;
    double z = 0;
};

inline Triple operator+(const Triple& a, const Triple& b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
inline Triple operator-(const Triple& a, const Triple& b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
inline Triple operator*(const Triple& a, double scale) { return {a.x * scale, a.y * scale, a.z * scale}; }
inline double dot(const Triple& a, const Triple& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

inline Triple unit(const Triple& vector) {
    const double length = std::sqrt(dot(vector, vector));
    return length > 0 ? vector * (1 / length) : vector;
}

inline Triple blend(const Triple& from, const Triple& to, double share) { return from + (to - from) * share; }

// `share` runs from 0 at the top of the picture to 1 at the bottom.
inline Triple backdrop(double share) { return blend({0.020, 0.032, 0.062}, {0.005, 0.008, 0.018}, share); }

// Brass, unless it is told otherwise.
struct Finish {
    Triple shaded{0.75, 0.24, 0.05};
    Triple bright{1.00, 0.56, 0.11};
    Triple highlight{1.00, 0.88, 0.62};
    double dimming = 0.68;  // at the very back
};

inline double from_srgb(std::uint8_t channel) {
    const double encoded = channel / 255.0;
    return encoded <= 0.04045 ? encoded / 12.92 : std::pow((encoded + 0.055) / 1.055, 2.4);
}

// Even black reflects a little, and so stands out from the backdrop.
inline Finish paint(const glyphmesh::Colour& colour) {
    const Triple linear{from_srgb(colour.red), from_srgb(colour.green), from_srgb(colour.blue)};
    const Triple body = linear * 0.96 + Triple{0.04, 0.04, 0.04};
    return {.shaded = body, .bright = body, .highlight = {0.4, 0.4, 0.4}, .dimming = 0.35};
}

// `normal` and `to_eye` are unit vectors in the camera's axes: x to the right, y up, z toward the eye. `depth` runs
// from 0 at the mesh's front to 1 at its back. Dimming by it stands in for shadows, which could be taken for faults.
inline Triple lit_colour(const Finish& finish, const Triple& normal, const Triple& to_eye, double depth) {
    struct Lamp {
        Triple direction;
        double diffuse;
        double gloss;
    };
    constexpr Lamp lamps[] = {{{0.36, 0.66, 0.66}, 0.80, 0.85}, {{-0.80, -0.36, 0.48}, 0.14, 0.12}};
    constexpr Triple window{0.90, 0.24, 0.36};  // its broad reflection gives flat caps a sheen

    const Triple reflected = normal * (2 * dot(normal, to_eye)) - to_eye;
    double light = 0.12 + 0.05 * normal.y + 0.42 * std::pow(std::max(0.0, dot(reflected, window)), 3);
    double shine = 0;
    for (const Lamp& lamp : lamps) {
        light += lamp.diffuse * std::max(0.0, dot(normal, lamp.direction));
        const double alignment = std::max(0.0, dot(normal, unit(lamp.direction + to_eye)));
        shine += lamp.gloss * (0.8 * std::pow(alignment, 70) + 0.2 * std::pow(alignment, 12));
    }
    const Triple colour =
        blend(finish.shaded, finish.bright, std::min(light * 1.3, 1.0)) * light + finish.highlight * shine;
    const Triple dimmed = colour * (1 - finish.dimming * depth);
    return {std::min(dimmed.x, 1.0), std::min(dimmed.y, 1.0), std::min(dimmed.z, 1.0)};
}

inline std::uint8_t to_srgb(double linear) {
    const double encoded = linear <= 0.0031308 ? 12.92 * linear : 1.055 * std::pow(linear, 1 / 2.4) - 0.055;
    return static_cast<std::uint8_t>(std::lround(255 * std::clamp(encoded, 0.0, 1.0)));
}

}  // namespace cli
