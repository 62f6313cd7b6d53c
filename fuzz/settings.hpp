// The last bytes of every input choose the options, and how the library is called.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <glyphmesh/glyphmesh.hpp>
#include <limits>
#include <span>
#include <string_view>
#include <vector>

#include "fields.hpp"

namespace fuzz {

namespace gm = glyphmesh;

using Bytes = std::span<const std::uint8_t>;

// Removes up to `count` bytes from the end, and returns them.
inline Bytes take_last(Bytes& bytes, std::size_t count) {
    const Bytes last = bytes.last(std::min(count, bytes.size()));
    bytes = bytes.first(bytes.size() - last.size());
    return last;
}

// A copy of exactly the right size, so that ASan sees a read past its end.
template <class Unit>
std::vector<Unit> units_of(Bytes bytes) {
    std::vector<Unit> units(bytes.size() / sizeof(Unit));
    std::copy_n(bytes.data(), units.size() * sizeof(Unit), reinterpret_cast<std::uint8_t*>(units.data()));
    return units;
}

// Mostly from `low` to `high`, in steps that are round in binary. The highest values are extreme or no numbers at all.
inline float number_of(unsigned value, float low, float high) {
    using Limits = std::numeric_limits<float>;
    static constexpr float extremes[] = {
        Limits::quiet_NaN(), Limits::infinity(), Limits::max(), Limits::denorm_min(), 0, 1e-12F, 1e12F, 1e4F};
    if (value < 0xE000) return low + (high - low) * static_cast<float>(value % 0x8000) / 0x8000;
    if (value < 0xF800)
        return std::ldexp(1 + static_cast<float>(value >> 7U & 7U) / 8, static_cast<int>(value % 128) - 64);
    return extremes[value % 8] * ((value & 8U) != 0 ? -1.0F : 1.0F);
}

// For Bend::map: gentle ones, and those that mirror, squash, fold, gather at a pole or give no numbers.
struct Map {
    unsigned kind = 0;
    float strength = 0;
    float size = 1;

    gm::Vec3 operator()(gm::Vec3 p) const {
        const float phase = strength * p.x / size;
        switch (kind) {
            case 0: return {p.x, p.y, p.z + size * std::sin(phase) / 4};
            case 1: return {p.x * strength, p.y + p.x, p.z};
            case 2:
                return {p.x, p.y * std::cos(phase) - p.z * std::sin(phase),
                        p.y * std::sin(phase) + p.z * std::cos(phase)};
            case 3: return {p.y * std::sin(phase), p.y * std::cos(phase), p.z};
            case 4: return {std::abs(p.x - strength * size), p.y, p.z};
            case 5: return {p.x, p.y, p.z * strength};
            case 6: return {std::sqrt(phase) * size, p.y, p.z};
            default: return {p.x + strength * size, p.y, p.z};
        }
    }
};

class Settings {
public:
    explicit Settings(Bytes bytes) : bytes_(bytes) {
        for (std::size_t at = 0; at + 3 <= bytes.size(); at += 3) last_[bytes[at] % field_count] = value_at(at) + 1;
        read_mesh_options();
        read_bevel();
        read_mask_and_plate();
        read_layout_options();
        read_shape_options();
        read_bend();
    }
    Settings(const Settings&) = delete;  // the options borrow from it
    Settings& operator=(const Settings&) = delete;

    gm::Options options;

    [[nodiscard]] bool has(Field field) const { return last_[static_cast<std::size_t>(field)] != 0; }
    // The field's last value, or 0.
    [[nodiscard]] unsigned operator[](Field field) const {
        return has(field) ? last_[static_cast<std::size_t>(field)] - 1 : 0;
    }
    [[nodiscard]] std::vector<unsigned> all(Field field) const {
        std::vector<unsigned> values;
        for (std::size_t at = 0; has(field) && at + 3 <= bytes_.size(); at += 3)
            if (bytes_[at] % field_count == static_cast<unsigned>(field)) values.push_back(value_at(at));
        return values;
    }

private:
    [[nodiscard]] unsigned value_at(std::size_t at) const { return bytes_[at + 1] * 256U + bytes_[at + 2]; }

    [[nodiscard]] bool has_bit(Field field, unsigned place) const { return ((*this)[field] >> place & 1U) != 0; }

    template <class Float>
    void read_number(Field field, Float& option, float low, float high) const {
        if (has(field)) option = number_of((*this)[field], low, high);
    }
    // In proportion to the size.
    template <class Float>
    void read_length(Field field, Float& option, float low, float high) const {
        if (has(field)) option = number_of((*this)[field], low, high) * options.size;
    }
    // Mostly below `count`. Seldom `rare` or one more, which the library should refuse.
    [[nodiscard]] unsigned choice(Field field, unsigned count, unsigned rare) const {
        const unsigned value = (*this)[field];
        return value >= 0xFFF0 ? rare + value % 2 : value % count;
    }
    template <class Enum>
    void read_enum(Field field, Enum& option, Enum last) const {
        option = static_cast<Enum>(choice(field, static_cast<unsigned>(last) + 1, static_cast<unsigned>(last)));
    }

    void read_mesh_options() {
        read_number(Field::size, options.size, 0, 100);
        read_length(Field::depth, options.depth, 0, 1);
        // Coarser than the library's default, for speed.
        options.curve_quality =
            has(Field::curve_quality) ? static_cast<int>(2 + choice(Field::curve_quality, 48, 1022)) : 8;
        read_enum(Field::size_basis, options.size_basis, gm::SizeBasis::cap_height);
        read_number(Field::crease_angle, options.crease_angle, 0, 128);
        const unsigned omitted = (*this)[Field::surfaces];
        options.surfaces = {(omitted & 1U) == 0, (omitted & 2U) == 0, (omitted & 4U) == 0};
        read_enum(Field::winding, options.winding, gm::Winding::clockwise);
        options.merge = has(Field::merge);
    }

    void read_bevel() {
        gm::Bevel& bevel = options.bevel;
        read_length(Field::bevel_size, bevel.size, 0, 0.125F);
        read_length(Field::bevel_thickness, bevel.thickness, 0, 0.125F);
        if (has(Field::bevel_segments)) bevel.segments = static_cast<int>(choice(Field::bevel_segments, 8, 64));
        read_enum(Field::bevel_profile, bevel.profile, gm::BevelProfile::custom);
        read_enum(Field::bevel_sides, bevel.sides, gm::BevelSides::back);
        // Each point goes a share of the remaining way: from none, over tiny ones, to all of it.
        const auto advance = [](float from, unsigned byte) {
            return from + (1 - from) * (byte < 224 ? static_cast<float>(byte % 17) / 16
                                                   : std::ldexp(1.0F, 223 - static_cast<int>(byte)));
        };
        gm::Vec2 point;
        for (const unsigned value : all(Field::bevel_point)) {
            point = {advance(point.x, value / 256), advance(point.y, value % 256)};
            profile_.push_back(point);
            bevel.profile = gm::BevelProfile::custom;
        }
        bevel.points = profile_;
        bevel.outward = has_bit(Field::lean, 0);
        bevel.corners = has_bit(Field::lean, 1) ? gm::Corners::round : gm::Corners::mitre;
        read_number(Field::draft, options.draft, 0, 80);
    }

    void read_mask_and_plate() {
        if (has(Field::mask_x) || has(Field::mask_y)) {
            const auto edges = [&](Field field) {
                std::vector<unsigned> values = all(field);
                values.resize(2);
                const float a = number_of(values[0], -1, 3) * options.size;
                const float b = number_of(values[1], 3, -1) * options.size;
                return a < b ? gm::Vec2{a, b} : gm::Vec2{b, a};
            };
            const gm::Vec2 x = edges(Field::mask_x);
            const gm::Vec2 y = edges(Field::mask_y);
            options.mask = gm::Rect{{x.x, y.x}, {x.y, y.y}};
        }
        if (!has(Field::plate)) return;
        gm::Plate plate{.engraved = (*this)[Field::plate] % 2 != 0};
        read_length(Field::plate_thickness, plate.thickness, 0, 1);
        read_length(Field::plate_margin, plate.margin, 0, 1);
        read_length(Field::plate_radius, plate.corner_radius, 0, 2);
        read_length(Field::plate_bevel, plate.bevel.size, 0, 0.125F);
        plate.shape = has_bit(Field::plate_kind, 0) ? gm::PlateShape::contour : gm::PlateShape::rectangle;
        if (has_bit(Field::plate_kind, 4)) plate.shape = gm::PlateShape::circle;
        if (has_bit(Field::plate_kind, 5)) plate.shape = gm::PlateShape::open_contour;
        for (const unsigned value : all(Field::plate_size))
            (plate.width == 0 ? plate.width : plate.height) = number_of(value, 0, 8) * options.size;
        plate.stencil = has_bit(Field::plate_kind, 1);
        plate.separate = has_bit(Field::plate_kind, 2);
        if (has_bit(Field::plate_kind, 3)) plate.hole = number_of((*this)[Field::plate_kind], 0, 1) * options.size;
        options.plate = plate;
    }

    void read_shape_options() {
        read_length(Field::grow, options.grow, -0.125F, 0.125F);
        read_length(Field::stroke, options.stroke, 0, 0.125F);
        read_length(Field::min_width, options.min_width, 0, 0.25F);
        read_length(Field::join, options.join, 0, 0.25F);
        options.corners = has_bit(Field::framing, 0) ? gm::Corners::mitre : gm::Corners::round;
        options.mirror = has_bit(Field::framing, 1);
        options.anchor_box = has_bit(Field::framing, 2) ? gm::AnchorBox::ink : gm::AnchorBox::line;
        options.cap_uvs = has_bit(Field::framing, 3) ? gm::CapUvs::em : gm::CapUvs::box;
        options.unite_colours = has_bit(Field::framing, 4);
        read_length(Field::fit, has_bit(Field::fit, 0) ? options.fit_height : options.fit_width, 0, 8);
    }

    void read_bend() {
        gm::Bend& bend = options.bend;
        for (const unsigned value : all(Field::bend)) {
            if (value % 4 == 0) bend.longest_edge = number_of(value, 0.125F, 2) * options.size;
            if (value % 4 == 1) bend.cylinder = number_of(value, -16, 16) * options.size;
            if (value % 4 >= 2) bend.arc = number_of(value, -16, 16) * options.size;
            if (value % 4 == 3) bend.arc_letters = gm::ArcLetters::turned;
        }
        read_path();
        if (!has(Field::map)) return;
        map_ = {(*this)[Field::map] % 8, number_of((*this)[Field::map], -4, 4), options.size};
        bend.map = map_;
        if (bend.longest_edge == 0) bend.longest_edge = options.size / 2;
    }

    // It starts at the origin. Each value has a point on a coarse lattice in its high byte, and in its low one what
    // leads there.
    void read_path() {
        for (const unsigned value : all(Field::path)) {
            const auto point = [&](unsigned byte) {
                return gm::Vec2{(static_cast<float>(byte >> 4U) - 7) * options.size / 2,
                                (static_cast<float>(byte % 16) - 7) * options.size / 2};
            };
            if (path_.empty()) path_.push_back(value % 2 == 0 ? gm::open_move_to({}) : gm::move_to({}));
            if (path_.size() == 1 && value % 4 >= 2) options.bend.arc_letters = gm::ArcLetters::turned;
            path_.push_back(value % 8 < 4 ? gm::line_to(point(value / 256))
                                          : gm::quadratic_to(point(value % 256), point(value / 256)));
        }
        options.bend.path = path_;
    }

    void read_layout_options() {
        static constexpr std::array<std::string_view, 16> features{
            "smcp",          "-liga",       "salt=2",     "tnum,+onum frac",   "-kern",
            "aalt=65535",    "-mark -mkmk", "dlig, ss01", "-ccmp,-rlig,-calt", "rand",
            "aalt=3,aalt=1", "-init -fina", "salt=65536", "toolong",           "a=",
            "-curs,\x7F"};
        static constexpr std::array<std::string_view, 12> languages{
            "tr", "sr-Cyrl", "zh_TW", "zh-Hant-HK", "zh", "ur", "ja", "ro-MD", "fil", "en-x-abcd", "e", "en--"};
        gm::LayoutOptions& layout = options.layout;
        read_enum(Field::align, layout.align, gm::Align::justified);
        read_enum(Field::anchor, layout.anchor, gm::Anchor::baseline);
        layout.kerning = !has(Field::kerning);
        read_length(Field::letter_spacing, layout.letter_spacing, -1, 1);
        read_number(Field::line_spacing, layout.line_spacing, 0, 2);
        read_length(Field::tab_width, layout.tab_width, 0, 4);
        read_number(Field::slant, layout.slant, -4, 4);
        read_number(Field::stretch, layout.stretch, 0, 4);
        layout.stand_in = (*this)[Field::stand_in];
        read_length(Field::box_width, layout.box.width, 0, 8);
        read_length(Field::box_height, layout.box.height, 0, 8);
        read_enum(Field::overflow, layout.box.overflow, gm::Overflow::shrink);
        layout.box.wrap = ((*this)[Field::overflow] & 4U) == 0;
        read_enum(Field::direction, layout.direction, gm::Direction::right_to_left);
        read_enum(Field::flow, layout.flow, gm::Flow::vertical_upright);
        if (has(Field::features)) layout.features = features[(*this)[Field::features] % features.size()];
        if (has(Field::language)) layout.language = languages[(*this)[Field::language] % languages.size()];
    }

    Bytes bytes_;
    std::array<unsigned, field_count> last_{};  // one more than each field's last value
    std::vector<gm::Vec2> profile_;
    std::vector<gm::PathStep> path_;
    Map map_;
};

}  // namespace fuzz
