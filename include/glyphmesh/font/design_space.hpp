// A variable font's axes and named instances (`fvar`), and how values on them become coordinates (`avar`).
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string_view>

#include "../api/result.hpp"
#include "../core/limits.hpp"
#include "../core/numbers.hpp"
#include "bytes.hpp"
#include "face.hpp"
#include "sfnt.hpp"
#include "variation_store.hpp"
#include "varied_metrics.hpp"

namespace glyphmesh::detail {

inline float from_fixed(std::int32_t value) { return static_cast<float>(value) / static_cast<float>(fixed_one); }

// Values have 16 bits of fraction, and the range holds the default.
struct AxisRecord {
    Tag name;
    std::int32_t minimum;
    std::int32_t default_value;
    std::int32_t maximum;
    std::uint32_t name_id;
};

class DesignSpace {
public:
    explicit DesignSpace(Bytes fvar) {
        if (fvar.u16(0) != 1 || fvar.u16(10) != axis_size) return;
        axes_ = fvar.part(fvar.u16(4), axis_size * fvar.u16(8));
        instances_ = fvar.from(fvar.u16(4) + axes_.size());
        instance_size_ = fvar.u16(14);
        if (axes_.empty() || instance_size_ < 4 + 4 * axis_count()) return;
        instance_count_ = instances_.fitting(0, fvar.u16(12), instance_size_);
    }

    [[nodiscard]] std::uint32_t axis_count() const { return axes_.size() / axis_size; }
    [[nodiscard]] AxisRecord axis(std::uint32_t index) const {
        const Bytes record = axes_.from(axis_size * index);
        const std::int32_t usual = record.i32(8);
        return {record.u32(0), lesser(record.i32(4), usual), usual, greater(record.i32(12), usual), record.u16(18)};
    }

    [[nodiscard]] std::uint32_t instance_count() const { return instance_count_; }
    [[nodiscard]] std::uint32_t instance_name_id(std::uint32_t instance) const {
        return instances_.u16(instance * instance_size_);
    }
    [[nodiscard]] std::int32_t instance_value(std::uint32_t instance, std::uint32_t axis) const {
        return instances_.i32(instance * instance_size_ + 4 + 4 * axis);
    }

private:
    static constexpr std::uint32_t axis_size = 20;

    Bytes axes_;
    Bytes instances_;
    std::uint32_t instance_size_ = 0;
    std::uint32_t instance_count_ = 0;
};

inline DesignSpace design_space(const Face& face) { return DesignSpace(find_table(face, tag("fvar"))); }

// Where in `avar` an axis's map starts; for one past the last axis, where the maps end.
inline std::uint32_t axis_map_offset(Bytes avar, std::uint32_t axis) {
    std::uint32_t at = 8;
    for (std::uint32_t index = 0; index < axis; ++index) at += 2 + 4 * avar.u16(at);
    return at;
}

// Bends a coordinate with 16 bits of fraction along the straight pieces of a map.
inline std::int64_t bend_coordinate(Bytes map, std::int64_t value) {
    const std::uint32_t count = map.fitting(2, map.u16(0), 4);
    const auto from = [&](std::uint32_t index) { return std::int64_t{map.i16(2 + 4 * index)} * 4; };
    const auto to = [&](std::uint32_t index) { return std::int64_t{map.i16(4 + 4 * index)} * 4; };
    if (count == 0) return value;
    std::uint32_t next = 0;
    while (next < count && from(next) < value) ++next;
    // Where a map names the value several times, the result nearest to the default is meant.
    while (next + 1 < count && from(next + 1) == value && magnitude(to(next + 1)) <= magnitude(to(next))) ++next;
    if (next < count && from(next) == value) return to(next);
    if (next == 0) return value - from(0) + to(0);
    const std::uint32_t last = next - 1;
    if (next == count) return value - from(last) + to(last);
    return to(last) + (value - from(last)) * (to(next) - to(last)) / (from(next) - from(last));
}

inline std::int16_t to_coordinate(std::int64_t value) {
    return static_cast<std::int16_t>(clamp<std::int64_t>(value, -0x4000, 0x4000));
}

inline constexpr VariationReaders variation_readers{vary_points, varied_advance, mvar_delta};

// Moves a face to new axis values: `set` each, then `finish`.
class AxisSetter {
public:
    explicit AxisSetter(Face& face) : face_(face), space_(design_space(face)), avar_(find_table(face, tag("avar"))) {}

    [[nodiscard]] const DesignSpace& space() const { return space_; }

    void set(std::uint32_t index, std::int64_t value) {
        if (index >= limits::axes) return;
        const AxisRecord axis = space_.axis(index);
        const std::int64_t offset = clamp<std::int64_t>(value, axis.minimum, axis.maximum) - axis.default_value;
        const std::int64_t range = std::int64_t{offset < 0 ? axis.minimum : axis.maximum} - axis.default_value;
        const std::int64_t share = offset == 0 ? 0 : offset * fixed_one / magnitude(range);
        const Bytes map = index < avar_.u16(6) ? avar_.from(axis_map_offset(avar_, index)) : Bytes{};
        const std::int64_t bent = bend_coordinate(map, share);
        face_.independent.values[index] = to_coordinate(round_shift(bent, 2));
    }

    Result<> finish() {
        if (space_.axis_count() > limits::axes) return past_limit("the font has too many axes");
        for (const Tag name : {tag("avar"), tag("gvar"), tag("HVAR"), tag("MVAR")}) {
            if (is_cut_short(face_, name)) return font_cut_short;
        }
        face_.variations = &variation_readers;
        face_.gvar = find_table(face_, tag("gvar"));
        face_.hvar = find_table(face_, tag("HVAR"));
        face_.variation_steps = face_.hvar.empty() ? limits::variation_steps_without_hvar : limits::variation_steps;
        if (!face_.gvar.empty() && (face_.gvar.u16(0) != 1 || face_.gvar.u16(4) != space_.axis_count())) {
            return damaged("the font's gvar table does not match its axes");
        }
        const std::uint32_t maps_end = axis_map_offset(avar_, avar_.u16(6));
        const VariationStore coupling(avar_.u16(0) == 2 ? avar_.follow32(maps_end + 4) : Bytes{});
        for (const VariationStore& store :
             {coupling, VariationStore(face_.hvar.follow32(4)), positioning_variations(face_),
              VariationStore(find_table(face_, tag("MVAR")).follow16(10))}) {
            if (!is_within_limit(store)) return past_limit("a number in the font varies by too many regions");
        }

        note_if_varied(face_.independent);
        for (std::uint32_t axis = 0; axis < space_.axis_count(); ++axis) {
            const std::int32_t moved =
                coupling.delta(map_delta_index(avar_.follow32(maps_end), axis), face_.independent);
            face_.coordinates.values[axis] = to_coordinate(face_.independent[axis] + moved);
        }
        note_if_varied(face_.coordinates);
        set_fingerprint(face_);
        return {};
    }

private:
    static bool is_within_limit(const VariationStore& store) {
        for (std::uint32_t outer = 0; outer < store.subtable_count(); ++outer) {
            if (store.column_count(outer) > limits::variation_regions) return false;
        }
        return true;
    }

    static void note_if_varied(Coordinates& coordinates) {
        coordinates.varied = false;
        for (const std::int16_t value : coordinates.values) coordinates.varied = coordinates.varied || value != 0;
    }

    Face& face_;
    DesignSpace space_;
    Bytes avar_;
};

// Sets every axis that has the tag: a font may repeat one to move its points along curves.
inline Result<> set_axis(Face& face, std::string_view name, const float& value) {
    if (!is_finite(value)) return Error{ErrorCode::bad_option, "an axis value must be a finite number"};
    const Tag wanted = padded_tag(name);
    AxisSetter setter(face);
    bool found = false;
    for (std::uint32_t index = 0; wanted != 0 && index < setter.space().axis_count(); ++index) {
        if (setter.space().axis(index).name != wanted) continue;
        setter.set(index, static_cast<std::int32_t>(clamp(value, -32768.0F, 32767.0F) * static_cast<float>(fixed_one)));
        found = true;
    }
    if (found) return setter.finish();
    if (is_cut_short(face, tag("fvar"))) return font_cut_short;
    return Error{ErrorCode::unknown_axis, setter.space().axis_count() == 0 ? "the font is not variable: it has no axes"
                                                                           : "the font has no axis with that tag"};
}

inline Result<> set_instance(Face& face, std::uint32_t instance) {
    AxisSetter setter(face);
    if (instance >= setter.space().instance_count()) {
        return Error{ErrorCode::face_out_of_range, "the font has no named instance with that index"};
    }
    for (std::uint32_t axis = 0; axis < setter.space().axis_count(); ++axis) {
        setter.set(axis, setter.space().instance_value(instance, axis));
    }
    return setter.finish();
}

}  // namespace glyphmesh::detail
