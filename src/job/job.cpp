#include "job.hpp"

#include <algorithm>
#include <glyphmesh/io/encode/3mf.hpp>
#include <glyphmesh/io/encode/dxf.hpp>
#include <glyphmesh/io/encode/glb.hpp>
#include <glyphmesh/io/encode/obj.hpp>
#include <glyphmesh/io/encode/stl.hpp>
#include <glyphmesh/io/encode/svg.hpp>
#include <map>

#include "advice.hpp"
#include "defaults.hpp"
#include "plate_size.hpp"

namespace job {

namespace {

// Keeps nothing, and declines the solid that passes the limit.
struct SizeCheck {
    bool begin_glyph(const gm::GlyphInfo& info) { return (triangles += info.counts.triangles) <= limits::triangles; }
    void vertex(const gm::Vertex& /*vertex*/) {}
    void triangle(std::uint32_t /*a*/, std::uint32_t /*b*/, std::uint32_t /*c*/) {}

    std::size_t triangles = 0;
};

}  // namespace

Job::Job(gm::Mesher& mesher, std::span<Content> contents, const Request& request, Format format)
    : mesher_(mesher), contents_(contents), request_(request), format_(format) {
    for (std::size_t index = 0; index < contents.size(); ++index) {
        elements_.push_back(std::make_unique<PreparedElement>(mesher, contents[index], request, index, format));
    }
}

std::optional<Problem> Job::lay_out() {
    if (auto problem = find_contradiction(request_, format_)) return problem;
    if (const gm::Result<> set = mesher_.set_work_allowance(request_.whole().work_allowance); !set)
        return explain(set.error());
    if (auto problem = settle_units()) return problem;
    for (const Warning& doubt : find_doubts(request_, contents_, format_)) warn(doubt.element, doubt);
    if (auto problem = apply_tags()) return problem;
    if (auto problem = fill_plate()) return problem;
    if (auto problem = lay_out_elements()) return problem;
    if (auto problem = settle_quality()) return problem;
    if (auto problem = fill_plate()) return problem;  // finer curves reach a little further
    keep_plate_apart_for_colours();
    renew_model();
    return {};
}

void Job::renew_model() {
    if (!request_.is_model()) return;
    model_.clear();
    for (const auto& element : elements_) model_.push_back(element->element());
}

std::optional<Problem> Job::settle_units() {
    std::vector<GivenLength> lengths;
    for (std::size_t index = 0; index < elements_.size(); ++index) {
        if (auto problem = elements_[index]->read(lengths)) return of_element(index, *problem);
    }
    const auto has_unit = [](const GivenLength& given) { return given.length.has_unit; };
    in_millimetres_ = request_.whole().in_millimetres || counts_in_millimetres(format_) || element(0).has_true_size() ||
                      std::any_of(lengths.begin(), lengths.end(), has_unit);
    if (!in_millimetres_) return {};
    return suit_to_millimetres(contents_.front(), request_, lengths, elements_.front()->options());
}

std::optional<Problem> Job::apply_tags() {
    for (std::size_t index = 0; index < elements_.size(); ++index) {
        std::vector<Warning> warnings;
        if (auto problem = elements_[index]->apply_tags(warnings)) return of_element(index, *problem);
        for (const Warning& warning : warnings) warn(index, warning);
    }
    return {};
}

std::optional<Problem> Job::fill_plate() {
    if (!fills_its_plate(request_.whole())) return {};
    renew_model();
    const gm::Result<float> size = mesher_.size_to_fill_plate(source(), options());
    if (!size) return explain(size.error());
    elements_.front()->resize(*size);
    return {};
}

std::optional<Problem> Job::lay_out_elements() {
    for (std::size_t index = 0; index < elements_.size(); ++index) {
        if (index > 0) elements_[index]->inherit_from(element(0));
        std::vector<Warning> warnings;
        const std::optional<Problem> problem = elements_[index]->lay_out(warnings);
        for (const Warning& warning : warnings) warn(index, warning);
        if (problem) return of_element(index, *problem);
    }
    return {};
}

std::optional<Problem> Job::settle_quality() {
    int quality = options().curve_quality;
    if (in_millimetres_ && !request_.whole().given.contains("quality")) {
        std::vector<Curves> curves(elements_.size());
        for (std::size_t index = 0; index < curves.size(); ++index) curves[index] = element(index).curves();
        quality = quality_for_millimetres(request_, curves, element(0).size(), element(0).depth());
    }
    for (std::size_t index = 0; index < elements_.size(); ++index) {
        if (auto problem = elements_[index]->flatten(quality)) return of_element(index, *problem);
    }
    return {};
}

// A solid has one colour for all that stands on its plate.
void Job::keep_plate_apart_for_colours() {
    std::optional<gm::Plate>& plate = elements_.front()->options().plate;
    if (!plate || colouring_of(plate, format_) != Colouring::bodies) return;
    for (const auto& element : elements_) {
        const Settings& settings = element->settings();
        const bool has_colour = request_.is_model() && (settings.colours.text || settings.colours.bevel);
        if (!settings.cut && (has_colour || element->has_inner_colours())) plate->separate = true;
    }
}

gm::Source Job::source() const { return model_.empty() ? element(0).source() : gm::Source(model_); }

std::optional<Problem> Job::build() {
    gm::Result<> built = is_flat(format_) ? build_layers() : build_scene();
    const bool may_stay_apart = options().merge && !request_.whole().merge && !has_plate() && model_.empty() &&
                                !is_for_printing(format_) && !is_flat(format_);
    if (!built && built.error().code() == gm::ErrorCode::limit_exceeded && may_stay_apart) {
        const std::string cause = built.error().message();
        elements_.front()->options().merge = false;
        built = build_scene();
        if (built) warnings_.push_back({"merge", "the glyphs are not merged: " + cause});
    }
    if (!built) return explain(built.error());
    return warn_of_elements();
}

std::optional<Problem> Job::warn_of_elements() {
    if (!request_.has_several() && !is_drawn()) return {};  // check_drawn says why
    std::vector<bool> is_idle(elements_.size());
    if (!model_.empty()) {
        const gm::Result<> found =
            mesher_.idle_elements(model_, options(), [&](std::size_t index) { is_idle[index] = true; });
        if (!found) return explain(found.error());
    }
    for (std::size_t index = 0; index < elements_.size(); ++index) {
        for (const Warning& warning : element(index).warn_of_lost_ink()) warn(index, warning);
        for (const Warning& warning : element(index).warn_of_thin_ink()) warn(index, warning);
        if (!is_idle[index]) continue;
        const Settings& settings = request_.elements[index];
        const std::string name = name_element(index, settings, contents_[index].text);
        warnings_.push_back(
            {settings.cut ? "cut" : "",
             name + (settings.cut ? " cuts nothing: it meets neither an earlier element nor a plate"
                                  : " comes to nothing: it draws nothing, or later elements take all its place"),
             false, index});
    }
    warn_of_shared_bevels(is_idle);
    warn_of_lost_islands();
    return {};
}

void Job::warn_of_lost_islands() {
    if (colouring_of(options().plate, format_) != Colouring::stencil) return;
    const std::size_t count = *mesher_.lost_islands(source(), options());
    if (count == 0) return;
    warnings_.push_back({"stencil", (count == 1 ? "1 island is" : std::to_string(count) + " islands are") +
                                        " too small for a bridge to hold, and left out of the stencil"});
}

// A solid that unites several elements has the bevel colour of the first.
void Job::warn_of_shared_bevels(const std::vector<bool>& is_idle) {
    if (colouring_of(options().plate, format_) != Colouring::bodies) return;
    std::vector<bool> leads_a_solid(elements_.size());
    for (const SolidPlace& place : solid_places_) leads_a_solid[place.element] = true;
    std::vector<const gm::SceneColours*> leaders;
    for (std::size_t index = 0; index < elements_.size(); ++index) {
        const Settings& settings = request_.elements[index];
        const gm::SceneColours& own = settings.colours;
        if (leads_a_solid[index]) leaders.push_back(&own);
        if (leads_a_solid[index] || is_idle[index] || settings.cut || settings.options.bevel.size == 0) continue;
        const auto leader = std::find_if(leaders.rbegin(), leaders.rend(),
                                         [&](const gm::SceneColours* colours) { return colours->text == own.text; });
        if (leader == leaders.rend() || (*leader)->bevel == own.bevel) continue;
        warn(index, {"bevel-colour",
                     "it is one solid with an earlier element of its colour, and takes that one's "
                     "--bevel-colour; another --colour sets it apart"});
    }
}

bool Job::is_drawn() const { return !scene_.mesh().indices.empty() || !shape_.outline().empty(); }

std::optional<Problem> Job::check_drawn() const {
    if (is_drawn()) return {};
    if (request_.has_several()) return Problem{.message = "the elements together come to nothing"};
    return element(0).explain_emptiness();
}

gm::Result<> Job::build_layers() {
    GLYPHMESH_LET(layers, mesher_.layers(source(), options()));
    layers_ = std::move(layers);
    std::map<std::uint32_t, gm::Colour> of_styles;
    for (const auto& element : elements_) of_styles.merge(element->colours().styles);
    for (gm::FlatLayer& layer : layers_) {
        if (const auto styled = of_styles.find(layer.style_id); styled != of_styles.end())
            layer.colour = styled->second;
        if (!layer.colour && model_.empty()) layer.colour = element(0).text_colour();
    }
    const bool has_outline = layers_.size() == 1 || (!layers_.empty() && layers_.back().is_cut);
    shape_ = has_outline ? layers_.back().shape : mesher_.shape(source(), options());
    if (!shape_) return shape_.error();
    const auto [low, high] = shape_.bounds();
    bounds_ = {{low.x, low.y, 0}, {high.x, high.y, 0}};
    return {};
}

gm::Result<> Job::build_scene() {
    // These are made whole before any of them is written, so counting first would save no memory.
    const bool is_made_whole =
        has_plate() || (model_.empty() && (element(0).drawing() != nullptr || options().join > 0));
    if (is_made_whole) return fill_scene(limits::triangles);
    const gm::Result<> small = fill_scene(limits::uncounted_triangles);
    if (small || small.error().code() != gm::ErrorCode::sink_full) return small;
    const gm::Result<gm::Built> counted = mesher_.extrude(source(), options(), SizeCheck{});
    if (!counted) return counted.error();
    return fill_scene(limits::triangles);
}

gm::Result<> Job::fill_scene(std::size_t most_triangles) {
    scene_ = gm::Scene(contents_.front().text, element(0).colours());
    solid_places_.clear();
    const gm::Result<gm::Built> built =
        mesher_.extrude(source(), options(), SceneSink{elements_, scene_, solid_places_, most_triangles});
    if (!built) return built.error();
    bounds_ = built->bounds;
    return {};
}

gm::Result<> Job::encode(const gm::ByteSink& sink) const {
    const bool by_glyph = request_.whole().glyph_nodes;
    const bool by_part = request_.whole().part_materials;
    switch (format_) {
        case Format::obj: return gm::encode_obj(sink, scene_, {.group_per_glyph = by_glyph, .group_per_part = by_part});
        case Format::stl: return gm::encode_stl(sink, scene_.mesh());
        case Format::three_mf: return gm::encode_3mf(sink, scene_, request_.whole().three_mf);
        case Format::svg: return gm::encode_svg(sink, layers_);
        case Format::dxf: return gm::encode_dxf(sink, layers_);
        default:
            return gm::encode_glb(
                sink, scene_,
                {.node_per_glyph = by_glyph, .material_per_part = by_part, .metres_per_unit = metres_per_unit()});
    }
}

gm::Result<std::size_t> Job::loose_parts() const { return mesher_.loose_parts(source(), options()); }

Problem Job::explain(const gm::Error& error) const {
    if (is_about_plate_size(error)) return explain_small_plate(mesher_, source(), options(), request_.whole(), error);
    const std::size_t index = error.element().value_or(0);
    const Problem problem = element(index).explain(error);
    // The first element's settings reach the library in the call's options, whose errors name no element.
    return error.element() || !problem.setting.empty() ? of_element(index, problem) : problem;
}

void Job::name_in(std::string& message, const std::string& setting, std::size_t index) const {
    if (!request_.has_several() || is_of_whole(setting)) return;
    message.insert(0, name_element(index, request_.elements[index], contents_[index].text) + ": ");
}

Problem Job::of_element(std::size_t index, Problem problem) const {
    name_in(problem.message, problem.setting, index);
    if (!is_of_whole(problem.setting)) problem.element = index;
    return problem;
}

void Job::warn(std::size_t index, Warning warning) {
    name_in(warning.message, warning.setting, index);
    warning.element = index;
    warnings_.push_back(std::move(warning));
}

}  // namespace job
