// The preview's colours: brass under studio lamps, in linear light.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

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

// `normal` and `to_eye` are unit vectors in the camera's axes: x to the right, y up, z toward the eye. `depth` runs
// from 0 at the mesh's front to 1 at its back. Dimming by it stands in for shadows, which could be taken for faults.
inline Triple lit_colour(const Triple& normal, const Triple& to_eye, double depth) {
    struct Lamp {
        Triple direction;
        double diffuse;
        double gloss;
    };
    constexpr Lamp lamps[] = {{{0.36, 0.66, 0.66}, 0.80, 0.85}, {{-0.80, -0.36, 0.48}, 0.14, 0.12}};
    constexpr Triple shaded_brass{0.75, 0.24, 0.05};
    constexpr Triple bright_brass{1.00, 0.56, 0.11};
    constexpr Triple highlight{1.00, 0.88, 0.62};
    constexpr Triple window{0.90, 0.24, 0.36};  // its broad reflection gives flat caps a sheen

    const Triple reflected = normal * (2 * dot(normal, to_eye)) - to_eye;
    double light = 0.12 + 0.05 * normal.y + 0.42 * std::pow(std::max(0.0, dot(reflected, window)), 3);
    double shine = 0;
    for (const Lamp& lamp : lamps) {
        light += lamp.diffuse * std::max(0.0, dot(normal, lamp.direction));
        const double alignment = std::max(0.0, dot(normal, unit(lamp.direction + to_eye)));
        shine += lamp.gloss * (0.8 * std::pow(alignment, 70) + 0.2 * std::pow(alignment, 12));
    }
    const Triple colour = blend(shaded_brass, bright_brass, std::min(light * 1.3, 1.0)) * light + highlight * shine;
    const Triple dimmed = colour * (1 - 0.68 * depth);
    return {std::min(dimmed.x, 1.0), std::min(dimmed.y, 1.0), std::min(dimmed.z, 1.0)};
}

inline std::uint8_t to_srgb(double linear) {
    const double encoded = linear <= 0.0031308 ? 12.92 * linear : 1.055 * std::pow(linear, 1 / 2.4) - 0.055;
    return static_cast<std::uint8_t>(std::lround(255 * std::clamp(encoded, 0.0, 1.0)));
}

}  // namespace cli
