// The caller's own outlines and polygons. The body is a list of steps: a verb, and then its points.
#include <glyphmesh/model/grid_fit.hpp>

#include "meshing.hpp"
#include "operations.hpp"
#include "targets.hpp"

namespace fuzz {
namespace {

// Where points may lie. On a coarse lattice edges often overlap and meet at points; near one they just miss.
enum class Lattice { coarse, medium, near_coarse, fine, tiny_beside_large, any_float, count };

class StepReader {
public:
    StepReader(Bytes bytes, Lattice lattice) : bytes_(bytes), lattice_(lattice) {}

    std::vector<gm::PathStep> read() {
        std::vector<gm::PathStep> steps;
        while (!bytes_.empty()) {
            const unsigned code = byte();
            gm::PathStep step{steps.empty() || code % 8 == 0 ? gm::Verb::move : gm::Verb::line, point()};
            step.open = code % 16 == 8;
            if (code >= 0xE0) step = gm::quadratic_to(point(), step.to);
            if (code >= 0xF0) step = gm::cubic_to(step.control1, point(), step.to);
            if (code == 0xFF) step.verb = static_cast<gm::Verb>(byte());
            steps.push_back(step);
        }
        return steps;
    }

private:
    unsigned byte() {
        if (bytes_.empty()) return 0;
        const unsigned first = bytes_[0];
        bytes_ = bytes_.subspan(1);
        return first;
    }
    unsigned word() {
        const unsigned high = byte();
        return high * 256 + byte();
    }
    static float share(unsigned part, unsigned whole) { return static_cast<float>(part) / static_cast<float>(whole); }

    float coordinate() {
        if (lattice_ == Lattice::any_float) return number_of(word(), -100, 100);
        if (lattice_ == Lattice::fine) return share(word(), 0x10000);
        const unsigned value = byte();
        if (lattice_ == Lattice::coarse) return share(value % 8, 8);
        if (lattice_ == Lattice::medium) return share(value, 256);
        if (lattice_ == Lattice::near_coarse) return share(value % 8, 8) + share(value / 8 % 8, 0x10000);
        return value < 224 ? 0.5F + share(value % 32, 0x10000) : share(value % 32, 32);
    }
    gm::Vec2 point() { return {coordinate(), coordinate()}; }

    Bytes bytes_;
    Lattice lattice_;
};

// What stands for the EM in Mesher::extrude, in output units.
float em_size_of(gm::Outline outline, const gm::Options& options) {
    std::vector<gm::Vec2> points;
    for (const gm::PathStep& step : outline) {
        points.push_back(step.to);
        if (step.verb >= gm::Verb::quadratic) points.push_back(step.control1);
        if (step.verb == gm::Verb::cubic) points.push_back(step.control2);
    }
    gm::detail::GridFit fit;
    for (const auto [x, y] : points) {
        const gm::Vec2 distorted{options.layout.stretch * x + options.layout.slant * y, y};
        require(fit.include(distorted), "an outline with a bad point was meshed");
    }
    fit.choose_step(gm::detail::grid_per_em, 64 * gm::detail::grid_per_em);
    return fit.step() * gm::detail::grid_per_em * options.size;
}

// Whether the mesh, seen from the front, is the outline where it was drawn.
bool keeps_its_shape(const gm::Options& options) {
    const gm::LayoutOptions& layout = options.layout;
    return layout.slant == 0 && layout.stretch == 1 && layout.anchor == gm::Anchor::origin &&
           options.anchor_box == gm::AnchorBox::line && !options.mirror && options.grow == 0 && options.stroke == 0 &&
           !options.bevel.outward && options.draft == 0 && options.min_width == 0 && options.join == 0 &&
           options.bend.arc == 0 && options.bend.path->empty() && options.bend.cylinder == 0 && !options.bend.map;
}

void triangulate(gm::Outline outline, const Settings& settings) {
    std::vector<gm::Vec2> points;
    std::vector<std::uint32_t> hole_starts;
    for (const gm::PathStep& step : outline) {
        if (step.verb == gm::Verb::move && !points.empty())
            hole_starts.push_back(static_cast<std::uint32_t>(points.size()));
        points.push_back(step.to);
    }
    if (settings.has(Field::query)) hole_starts.push_back(settings[Field::query] % 256);
    Buffer buffer(settings[Field::buffer] / 8, settings[Field::buffer] % 8);
    gm::Mesher mesher = settings.has(Field::buffer) ? gm::Mesher(buffer.span()) : gm::Mesher();
    std::vector<std::uint32_t> indices;
    const gm::Result<> done =
        mesher.triangulate(points, hole_starts, [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
            indices.insert(indices.end(), {a, b, c});
        });
    require(static_cast<bool>(done) != indices.empty(), "a polygon gave neither triangles nor an error, or both");
    if (done) check_triangles(points, hole_starts, indices);
}

// The pen's values are its width, its kind, its offset and its dashes. Those suit the lattice, since thousands are only
// slow.
void check_stroke(gm::Outline outline, Lattice lattice, const Settings& settings, const gm::Options& options) {
    const float longest_dash = lattice == Lattice::any_float ? 200 : 1;
    std::vector<unsigned> values = settings.all(Field::pen);
    values.resize(std::max<std::size_t>(values.size(), 3));
    std::vector<float> dashes;
    for (const unsigned value : std::span(values).subspan(3))
        dashes.push_back(number_of(value / 256 * 256, 0, longest_dash));
    const gm::Stroke stroke{.width = number_of(values[0], 0, 1),
                            .cap = static_cast<gm::LineCap>(values[1] % 4),
                            .join = static_cast<gm::LineJoin>(values[1] / 4 % 4),
                            .mitre_limit = number_of(values[1], 1, 8),
                            .dashes = dashes,
                            .dash_offset = number_of(values[2], -1, 1)};
    const Meshed meshed = mesh_in_any_memory(settings, [&](gm::Mesher& mesher, Recording& sink) {
        return mesher.extrude({outline, stroke}, options, sink);
    });
    if (meshed.built) check_solids(meshed.recording, options, reach_of(meshed.built->bounds));
}

}  // namespace

void outline_target(Bytes body, const Settings& settings) {
    const auto lattice = static_cast<Lattice>(settings[Field::variant] % static_cast<unsigned>(Lattice::count));
    const std::vector<gm::PathStep> outline = StepReader(body, lattice).read();
    if (settings[Field::call] % 4 == 1) return triangulate(outline, settings);
    if (settings[Field::call] % 4 == 2) return operations::check(outline, settings);

    gm::Options options = without_fit(settings.options);
    if (lattice == Lattice::any_float || options.depth > 16 * options.size) options = with_few_cuts(options);
    if (settings.has(Field::pen)) return check_stroke(outline, lattice, settings, with_few_cuts(options));
    const Meshed meshed = mesh_in_any_memory(
        settings, [&](gm::Mesher& mesher, Recording& sink) { return mesher.extrude(outline, options, sink); });
    if (!meshed.built) {
        // These outlines are too small for any limit but those on how far they are grown and how finely cut.
        const gm::Error& error = meshed.built.error();
        const bool may_be_too_large = options.plate || !keeps_its_shape(options) || options.bend.longest_edge != 0;
        return require(error.code() != gm::ErrorCode::limit_exceeded || may_be_too_large, error.message());
    }
    const float em_size = em_size_of(outline, options);
    check_solids(meshed.recording, options, em_size);
    if (keeps_its_shape(options)) check_fill(meshed.recording.mesh, outline, options, em_size);
}

}  // namespace fuzz
