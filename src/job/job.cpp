#include "job.hpp"

#include <algorithm>
#include <glyphmesh/io/encode/3mf.hpp>
#include <glyphmesh/io/encode/dxf.hpp>
#include <glyphmesh/io/encode/glb.hpp>
#include <glyphmesh/io/encode/obj.hpp>
#include <glyphmesh/io/encode/stl.hpp>
#include <glyphmesh/io/encode/svg.hpp>
#include <numeric>

#include "advice.hpp"
#include "colour_glyphs.hpp"
#include "defaults.hpp"
#include "lost_ink.hpp"
#include "text_warnings.hpp"

namespace job {

namespace {

// Passes solids on to a scene, and declines the one that would take it past `room` triangles.
struct BoundedScene {
    bool begin_glyph(const gm::GlyphInfo& info) {
        if (info.counts.triangles > room) return false;
        room -= info.counts.triangles;
        places.push_back({info.glyph.text_begin, info.glyph.text_end, info.bounds});
        scene.begin_glyph(info);
        return true;
    }
    void begin_part(gm::Part part) { scene.begin_part(part); }
    void vertex(const gm::Vertex& vertex) { scene.vertex(vertex); }
    void triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c) { scene.triangle(a, b, c); }
    gm::MeshSpans<std::uint32_t> append(gm::Counts counts) { return scene.append(counts); }

    gm::Scene& scene;
    std::vector<SolidPlace>& places;
    std::size_t room;
};

// Keeps nothing, and declines the solid that passes the limit.
struct SizeCheck {
    bool begin_glyph(const gm::GlyphInfo& info) { return (triangles += info.counts.triangles) <= limits::triangles; }
    void vertex(const gm::Vertex& /*vertex*/) {}
    void triangle(std::uint32_t /*a*/, std::uint32_t /*b*/, std::uint32_t /*c*/) {}

    std::size_t triangles = 0;
};

gm::Mesh first_solid_of(const gm::Scene& scene) {
    const gm::SceneSurface& last = scene.solids().front().surfaces.back();
    const auto vertices = std::span(scene.mesh().vertices).first(last.first_vertex + last.vertex_count);
    const auto indices = std::span(scene.mesh().indices).first(last.first_index + last.index_count);
    return {{vertices.begin(), vertices.end()}, {indices.begin(), indices.end()}};
}

}  // namespace

Job::Job(gm::Mesher& mesher, Source& source, const Settings& settings, Format format)
    : mesher_(mesher),
      source_(source),
      settings_(settings),
      format_(format),
      options_(options_for(source, settings, format)) {}

std::optional<Problem> Job::lay_out() {
    if (auto problem = find_contradiction(settings_, format_)) return problem;
    if (const gm::Result<> set = mesher_.set_work_allowance(settings_.work_allowance); !set)
        return explain(set.error());
    if (auto problem = check_utf8(source_.text, "the text")) return problem;
    warnings_ = find_doubts(settings_, format_, source_.drawing != nullptr);
    if (settings_.markup && source_.drawing == nullptr) {
        if (auto problem = markup_.read(source_.text, options_.size)) return problem;
    }
    if (auto problem = settle_units()) return problem;
    return source_.drawing != nullptr ? take_drawing(*source_.drawing) : place_glyphs();
}

std::optional<Problem> Job::settle_units() {
    std::vector<GivenLength> lengths = given_lengths(settings_);
    lengths.insert(lengths.end(), markup_.lengths().begin(), markup_.lengths().end());
    const auto has_unit = [](const GivenLength& given) { return given.length.has_unit; };
    const bool has_own_size = source_.drawing != nullptr && source_.drawing->has_unit &&
                              !settings_.given.contains("size") && !options_.fit_width && !options_.fit_height;
    in_millimetres_ = settings_.in_millimetres || counts_in_millimetres(format_) || has_own_size ||
                      std::any_of(lengths.begin(), lengths.end(), has_unit);
    return in_millimetres_ ? suit_to_millimetres(source_, settings_, lengths, options_) : std::nullopt;
}

bool Job::chooses_quality() const { return in_millimetres_ && !settings_.given.contains("quality"); }

std::optional<Problem> Job::place_glyphs() {
    if (auto problem = choose_palette(source_, settings_)) return problem;
    if (auto problem = apply_tags()) return problem;
    const auto keep = [this](const gm::PlacedGlyph& glyph) {
        (glyph.rule_thickness == 0 ? glyphs_ : rules_).push_back(glyph);
    };
    const gm::Result<gm::TextMetrics> metrics = mesher_.walk(source_.fonts.front(), source_.text, options_, keep);
    if (!metrics) return explain(metrics.error());
    metrics_ = *metrics;
    if (chooses_quality()) options_.curve_quality = quality_for_millimetres(glyphs_, metrics_.em_size, options_);
    add(suit_colour_glyphs(mesher_, glyphs_, settings_, format_, options_));
    add(warn_of_text(mesher_, {source_, options_, glyphs_, metrics_}));
    return {};
}

void Job::add(std::span<const Warning> warnings) {
    warnings_.insert(warnings_.end(), warnings.begin(), warnings.end());
}

std::optional<Problem> Job::apply_tags() {
    if (!settings_.markup) return {};
    if (auto problem = markup_.apply(mesher_, source_, options_)) return problem;
    add(markup_.warnings());
    if (markup_.colours().empty()) return {};
    std::optional<gm::Plate>& plate = options_.plate;
    if (lacks_colours(format_)) {
        warnings_.push_back(
            {"markup", "[colour] has no effect on a file that holds no colours: use .3mf or .glb", true});
    } else if (plate && (plate->stencil || (plate->engraved && !plate->separate))) {
        warnings_.push_back({"markup", "[colour] cannot set apart letters that are cut into a plate: use --inlay"});
    } else if (plate) {
        plate->separate = true;  // A solid has one colour for its letters.
    }
    return {};
}

std::optional<Problem> Job::take_drawing(const Drawing& drawing) {
    add(drawing.warnings);
    if (chooses_quality()) options_.curve_quality = quality_for_millimetres(drawing, options_);
    return unite(drawing, options_, fill_);
}

gm::Source Job::to_mesh() const {
    if (source_.drawing != nullptr) return {fill_.steps, fill_.rule};
    return {source_.fonts.front(), source_.text};
}

std::optional<Problem> Job::build() {
    gm::Result<> built = is_flat(format_) ? build_shape() : build_scene();
    const bool may_stay_apart =
        options_.merge && !settings_.merge && !options_.plate && !is_for_printing(format_) && !is_flat(format_);
    if (!built && built.error().code() == gm::ErrorCode::limit_exceeded && may_stay_apart) {
        const std::string cause = built.error().message();
        options_.merge = false;
        built = build_scene();
        if (built) warnings_.push_back({"merge", "the glyphs are not merged: " + cause});
    }
    if (!built) return explain(built.error());
    if (is_drawn() && source_.drawing != nullptr) add(warn_of_lost_parts(mesher_, to_mesh(), options_));
    if (is_drawn() && source_.drawing == nullptr) {
        add(warn_of_lost_letters(mesher_, {source_, options_, glyphs_, metrics_}, rules_));
    }
    return {};
}

bool Job::is_drawn() const { return !scene_.mesh().indices.empty() || !shape_.outline().empty(); }

std::optional<Problem> Job::check_drawn() const {
    if (is_drawn()) return {};
    const bool is_text = source_.drawing == nullptr;
    if (is_text && source_.text.empty()) return Problem{.message = "the text is empty"};
    const std::string subject = is_text ? "the text" : "the drawing";
    if (options_.mask) return Problem{.setting = "mask", .message = "nothing of " + subject + " lies within the mask"};
    if (options_.grow < 0) {
        return Problem{.setting = "grow",
                       .message = "--grow " + rounded(options_.grow) + " leaves nothing of " + subject};
    }
    if (!is_text) return Problem{gm::ErrorCode::bad_outline, "", "the drawing's shapes fill nothing"};
    return Problem{.message = "the text draws nothing in " + source_.font_labels.front()};
}

gm::Result<> Job::build_shape() {
    shape_ = mesher_.shape(to_mesh(), options_);
    if (!shape_) return shape_.error();
    const auto [low, high] = shape_.bounds();
    bounds_ = {{low.x, low.y, 0}, {high.x, high.y, 0}};
    return {};
}

gm::Result<> Job::build_scene() {
    const gm::Result<> small = fill_scene(limits::uncounted_triangles);
    if (small || small.error().code() != gm::ErrorCode::sink_full) return small;
    const gm::Result<gm::Built> counted = mesher_.extrude(to_mesh(), options_, SizeCheck{});
    if (!counted) return counted.error();
    return fill_scene(limits::triangles);
}

gm::Result<> Job::fill_scene(std::size_t most_triangles) {
    gm::SceneColours colours = colours_for(settings_, format_);
    colours.styles = markup_.colours();
    scene_ = gm::Scene(source_.text, std::move(colours));
    solid_places_.clear();
    const gm::Result<gm::Built> built =
        mesher_.extrude(to_mesh(), options_, BoundedScene{scene_, solid_places_, most_triangles});
    if (!built) return built.error();
    bounds_ = built->bounds;
    return {};
}

gm::Result<> Job::encode(const gm::ByteSink& sink) const {
    const bool by_glyph = settings_.glyph_nodes;
    const bool by_part = settings_.part_materials;
    switch (format_) {
        case Format::obj: return gm::encode_obj(sink, scene_, {.group_per_glyph = by_glyph, .group_per_part = by_part});
        case Format::stl: return gm::encode_stl(sink, scene_.mesh());
        case Format::three_mf: return gm::encode_3mf(sink, scene_, settings_.three_mf);
        case Format::svg: return gm::encode_svg(sink, shape_);
        case Format::dxf: return gm::encode_dxf(sink, shape_);
        default:
            return gm::encode_glb(
                sink, scene_,
                {.node_per_glyph = by_glyph, .material_per_part = by_part, .metres_per_unit = metres_per_unit()});
    }
}

Problem Job::explain(const gm::Error& error) const {
    if (error.code() == gm::ErrorCode::bad_option) return explain_bad_option(error, settings_);
    if (error.field() == gm::Field::work_allowance) {
        return {error.code(), "work-allowance", std::string(error.message()) + "; --work-allowance 10 allows more"};
    }
    if (error.code() == gm::ErrorCode::sink_full) {
        return {gm::ErrorCode::limit_exceeded, "quality",
                "the mesh would have more than 10 million triangles; lower --quality or split the text"};
    }
    std::string cause = error.message();
    if (error.code() == gm::ErrorCode::limit_exceeded) {
        cause += name_vast_length(settings_, source_.drawing != nullptr ? options_.size : metrics_.em_size);
    }
    const std::string setting(setting_for(error.field()));
    if (!setting.empty()) cause += "; see " + as_given(settings_, setting);
    if (source_.drawing != nullptr) return {error.code(), setting, "the drawing: " + cause};
    const auto at_fault = std::find_if(glyphs_.begin(), glyphs_.end(), [&](const gm::PlacedGlyph& glyph) {
        return glyph.text_begin == error.text_offset() && glyph.id == error.glyph();
    });
    const gm::Font* const font = at_fault == glyphs_.end() ? nullptr : at_fault->font;
    std::string place = markup_.label_of(font).value_or(source_.font_labels[source_.index_of(font)]);
    if (const auto offset = error.text_offset()) {
        place += ", " + describe_character(source_.text, *offset) + " at byte " + std::to_string(*offset);
    }
    if (const auto glyph = error.glyph()) place += ", glyph " + std::to_string(static_cast<std::uint32_t>(*glyph));
    return {error.code(), setting, place + ": " + cause};
}

std::size_t Job::loose_parts() const {
    const bool is_in_pieces = options_.colour_glyphs == gm::ColourGlyphs::pieces && has_colour_glyphs(glyphs_);
    const gm::Shape whole = is_in_pieces && !options_.plate ? mesher_.shape(to_mesh(), options_) : gm::Shape{};
    return whole.outline().empty() ? count_loose_parts(scene_) : whole.polygons().size();
}

std::size_t count_loose_parts(const gm::Scene& scene) {
    const gm::Mesh& mesh = scene.mesh();
    const bool has_plate_apart = !scene.solids().empty() && scene.solids().front().is_plate;
    const gm::Welded<gm::Vec3> welded = *(has_plate_apart ? gm::weld(first_solid_of(scene)) : gm::weld(mesh));
    // Each position starts as a part of its own, and each edge that joins two parts leaves one fewer.
    std::size_t parts = welded.positions.size();
    std::vector<std::uint32_t> parents(parts);
    std::iota(parents.begin(), parents.end(), 0U);
    const auto root_of = [&parents](std::uint32_t position) {
        while (parents[position] != position) {
            parents[position] = parents[parents[position]];
            position = parents[position];
        }
        return position;
    };
    for (std::size_t corner = 0; corner < welded.indices.size(); ++corner) {
        const std::uint32_t first = root_of(welded.indices[corner - corner % 3]);
        const std::uint32_t other = root_of(welded.indices[corner]);
        if (first != other) --parts;
        parents[other] = first;
    }
    return parts;
}

}  // namespace job
