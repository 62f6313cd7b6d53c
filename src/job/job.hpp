// The one way from a text and its settings to a mesh. Nothing in this folder throws, prints, or touches a file.
#pragma once

#include <cstddef>
#include <cstdint>
#include <glyphmesh/glyphmesh.hpp>
#include <glyphmesh/io/encode/output.hpp>
#include <glyphmesh/io/scene.hpp>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "format.hpp"
#include "markup_styles.hpp"
#include "settings.hpp"
#include "source.hpp"

namespace job {

namespace limits {

// A mesh and its file take up to 300 bytes of memory for each triangle.
inline constexpr std::size_t triangles = 10'000'000;

// A larger mesh is counted before it is kept, so that one past the limit is refused before it takes the memory.
inline constexpr std::size_t uncounted_triangles = 500'000;

}  // namespace limits

// Where one of the scene's solids lies, in the text and in space.
struct SolidPlace {
    std::uint32_t text_begin = 0;
    std::uint32_t text_end = 0;
    gm::Box bounds{};
};

// Takes its steps in the order below, and none after a problem. It borrows all that it is given.
class Job {
public:
    Job(gm::Mesher& mesher, Source& source, const Settings& settings, Format format);

    // Checks the request and places the glyphs. With --markup, it first takes the tags out of the source's text.
    std::optional<Problem> lay_out();
    [[nodiscard]] const std::vector<gm::PlacedGlyph>& glyphs() const { return glyphs_; }
    [[nodiscard]] const gm::TextMetrics& metrics() const { return metrics_; }

    // Whether the lengths are known to be that. If not, they have no unit.
    [[nodiscard]] bool in_millimetres() const { return in_millimetres_; }
    // What a GLB's positions are multiplied by.
    [[nodiscard]] float metres_per_unit() const { return in_millimetres_ ? 0.001F : 1; }

    // Makes the shape for a flat format, and else the scene.
    std::optional<Problem> build();
    [[nodiscard]] const gm::Shape& shape() const { return shape_; }
    [[nodiscard]] const gm::Scene& scene() const { return scene_; }
    [[nodiscard]] const std::vector<SolidPlace>& solid_places() const { return solid_places_; }
    [[nodiscard]] const gm::Box& bounds() const { return bounds_; }
    // As count_loose_parts, but pieces of a colour glyph that lie side by side hang together.
    [[nodiscard]] std::size_t loose_parts() const;
    // Why the result is empty, if it is.
    [[nodiscard]] std::optional<Problem> check_drawn() const;

    // For one of the file_formats.
    gm::Result<> encode(const gm::ByteSink& sink) const;
    gm::Scene take_scene() { return std::move(scene_); }

    // Those of the steps so far.
    [[nodiscard]] const std::vector<Warning>& warnings() const { return warnings_; }

    // Names the font and the character, or the setting, behind an error of the library.
    [[nodiscard]] Problem explain(const gm::Error& error) const;

private:
    std::optional<Problem> settle_units();
    [[nodiscard]] bool chooses_quality() const;
    std::optional<Problem> place_glyphs();
    std::optional<Problem> apply_tags();
    std::optional<Problem> take_drawing(const Drawing& drawing);
    [[nodiscard]] gm::Source to_mesh() const;
    gm::Result<> build_shape();
    gm::Result<> build_scene();
    gm::Result<> fill_scene(std::size_t most_triangles);
    [[nodiscard]] bool is_drawn() const;
    void add(std::span<const Warning> warnings);

    gm::Mesher& mesher_;
    Source& source_;
    const Settings& settings_;
    Format format_;
    gm::Options options_;
    bool in_millimetres_ = false;
    MarkupStyles markup_;
    std::vector<gm::PlacedGlyph> glyphs_;
    std::vector<gm::PlacedGlyph> rules_;  // underlines and strike-throughs
    gm::TextMetrics metrics_;
    Fill fill_;  // all of a drawing
    gm::Shape shape_;
    gm::Scene scene_;
    std::vector<SolidPlace> solid_places_;
    gm::Box bounds_;
    std::vector<Warning> warnings_;
};

// How many sets of triangles hang together. A plate that was kept apart holds its text.
std::size_t count_loose_parts(const gm::Scene& scene);

}  // namespace job
