#include "prepared_element.hpp"

#include <algorithm>

#include "colour_glyphs.hpp"
#include "defaults.hpp"
#include "explanations.hpp"
#include "lost_ink.hpp"
#include "plate_size.hpp"
#include "text_warnings.hpp"
#include "thin_ink.hpp"

namespace job {

namespace {

template <class Item>
void append(std::vector<Item>& items, const std::vector<Item>& more) {
    items.insert(items.end(), more.begin(), more.end());
}

// All that gm::Element::options may hold.
gm::Options own_part_of(const gm::Options& options) {
    gm::Options own;
    own.layout = options.layout;
    own.size_basis = options.size_basis;
    own.fit_width = options.fit_width;
    own.fit_height = options.fit_height;
    own.anchor_box = options.anchor_box;
    own.grow = options.grow;
    own.stroke = options.stroke;
    own.corners = options.corners;
    own.mask = options.mask;
    own.bend = {.arc = options.bend.arc, .arc_letters = options.bend.arc_letters, .path = options.bend.path};
    own.bevel = options.bevel;
    own.draft = options.draft;
    own.colour_glyphs = options.colour_glyphs;
    own.relief = options.relief;
    own.min_width = options.min_width;
    own.join = options.join;
    return own;
}

}  // namespace

PreparedElement::PreparedElement(gm::Mesher& mesher, Content& content, const Request& request, std::size_t index,
                                 Format format)
    : mesher_(mesher),
      content_(content),
      request_(request),
      settings_(request.elements[index]),
      index_(index),
      format_(format),
      colouring_(colouring_of(request.whole().options.plate, format)),
      options_(options_for(content, request, index, format)) {}

std::optional<Problem> PreparedElement::read(std::vector<GivenLength>& lengths) {
    if (auto problem = check_utf8(content_.text, "the text")) return problem;
    if (settings_.markup && is_text()) {
        const Settings& sized = settings_.given.contains("size") ? settings_ : request_.whole();
        if (auto problem = markup_.read(content_.text, sized.options.size)) return problem;
    }
    if (auto problem = read_drawing(options_.curve_quality)) return problem;
    append(lengths, given_lengths(settings_));
    append(lengths, markup_.lengths());
    return {};
}

std::optional<Problem> PreparedElement::read_drawing(int curve_quality) {
    if (content_.drawing == nullptr) return {};
    const bool keeps_colours = colouring_ == Colouring::bodies && !settings_.cut;
    const bool keeps_white = keeps_colours && !is_flat(format_);
    // The silhouette is of all that is painted.
    const bool is_silhouette = options_.colour_glyphs != gm::ColourGlyphs::pieces;
    if (!drawing_) drawing_.emplace(content_, settings_, keeps_colours && !is_silhouette, keeps_white || is_silhouette);
    if (auto problem = drawing_->read(curve_quality)) return problem;
    content_.drawing_has_text = drawing_->has_text();
    if (index_ == 0 && !settings_.given.contains("size")) options_.size = drawing_->size();
    return {};
}

bool PreparedElement::has_true_size() const {
    return drawing_ && drawing_->has_unit() && index_ == 0 && !settings_.given.contains("size") &&
           !options_.fit_width && !options_.fit_height && !fills_its_plate(settings_);
}

void PreparedElement::warn_of_drawing(const PreparedDrawing& drawing, std::vector<Warning>& warnings) const {
    for (const std::string& message : drawing.warnings()) warnings.push_back({"svg", message});
    if (has_true_size() && !drawing.size_guess().empty())
        warnings.push_back({"svg", drawing.size_guess() + "; --size or --fit-width sets another"});
    if (settings_.given.contains("relief") && !drawing.has_steps())
        warnings.push_back({"relief", "--relief has no effect on a drawing in which no colour lies on another", true});
    if (settings_.colours.bevel && colouring_ == Colouring::bodies && !is_flat(format_) && has_colour_pieces())
        warnings.push_back({"bevel-colour",
                            "--bevel-colour has no effect on the parts of a drawing that keep their own colours",
                            true});
}

void PreparedElement::resize(float size) { size_ = options_.size = size; }

void PreparedElement::inherit_from(const PreparedElement& first) {
    if (!settings_.given.contains("size")) options_.size = first.size();
    if (!options_.depth) options_.depth = first.depth();
}

std::optional<Problem> PreparedElement::lay_out(std::vector<Warning>& warnings) {
    if (drawing_) warn_of_drawing(*drawing_, warnings);
    if (is_text()) {
        if (auto problem = place_glyphs(warnings)) return problem;
    }
    size_ = fitted_size();
    if (needs_relief()) options_.relief = depth() / 2;
    return {};
}

std::optional<Problem> PreparedElement::place_glyphs(std::vector<Warning>& warnings) {
    markup_.raise_scripts(mesher_, content_, options_);
    std::vector<gm::Font*> fonts = markup_.fonts();
    for (gm::Font& font : content_.fonts) fonts.push_back(&font);
    if (auto problem = choose_palette(fonts, settings_)) return problem;
    const auto keep = [this](const gm::PlacedGlyph& glyph) {
        (glyph.rule_thickness == 0 ? glyphs_ : rules_).push_back(glyph);
    };
    const gm::Result<gm::TextMetrics> metrics = mesher_.walk(content_.fonts.front(), content_.text, options_, keep);
    if (!metrics) return explain(metrics.error());
    metrics_ = *metrics;
    append(warnings, doubt_colour_glyphs(mesher_, glyphs_, settings_, colouring_));
    append(warnings, warn_of_text(mesher_, {content_, options_, glyphs_, metrics_}));
    return {};
}

std::optional<Problem> PreparedElement::apply_tags(std::vector<Warning>& warnings) {
    if (!settings_.markup || !is_text()) return {};
    if (auto problem = markup_.apply(content_, settings_.colours.text, options_)) return problem;
    append(warnings, markup_.warnings());
    if (markup_.colours().empty()) return {};
    if (lacks_colours(format_)) {
        warnings.push_back(
            {"markup", "[colour] has no effect on a file that holds no colours: use .3mf or .glb", true});
    } else if (settings_.cut) {
        warnings.push_back({"markup", "[colour] has no effect on a cut", true});
    } else if (colouring_ != Colouring::bodies) {
        warnings.push_back({"markup", "[colour] cannot set apart letters that are cut into a plate: use --inlay"});
    }
    return {};
}

float PreparedElement::fitted_size() const {
    const std::optional<float> width = options_.fit_width;
    const std::optional<float> height = options_.fit_height;
    if ((!width && !height) || settings_.is_figure()) return options_.size;
    if (drawing_) {
        constexpr double vast = 1e12;
        const double by_width = width ? *width / drawing_->ink().size().x : vast;
        return static_cast<float>(std::min({by_width, height ? *height : vast, vast}));
    }
    if (options_.size_basis == gm::SizeBasis::em) return metrics_.em_size;
    const gm::Result<gm::TextMetrics> at_one =
        mesher_.measure(content_.fonts.front(), "", {.size_basis = options_.size_basis});
    return at_one ? metrics_.em_size / at_one->em_size : metrics_.em_size;
}

bool PreparedElement::has_colour_pieces() const {
    return options_.colour_glyphs == gm::ColourGlyphs::pieces &&
           (drawing_ ? drawing_->has_colours() : has_colour_glyphs(glyphs_));
}

// With neither colours nor steps, an emoji or a drawing is a blank shape.
bool PreparedElement::needs_relief() const {
    const bool is_one_colour =
        colouring_ == Colouring::none || colouring_ == Colouring::engraving || (drawing_ && drawing_->is_recoloured());
    const bool has_steps = drawing_ ? drawing_->has_steps() : has_colour_glyphs(glyphs_);
    const bool is_chosen = settings_.given.contains("relief") || options_.colour_glyphs != gm::ColourGlyphs::pieces;
    return is_one_colour && has_steps && !is_flat(format_) && !settings_.cut && !is_chosen && depth() > 0;
}

std::optional<Problem> PreparedElement::flatten(int curve_quality) {
    options_.curve_quality = curve_quality;
    return read_drawing(curve_quality);
}

Curves PreparedElement::curves() const {
    if (settings_.is_figure()) return curves_of_figure(settings_);
    if (drawing_) return curves_of(*drawing_, size_);
    return curves_of(glyphs_, metrics_.em_size, options_);
}

bool PreparedElement::has_inner_colours() const { return !markup_.colours().empty() || has_colour_pieces(); }

std::optional<gm::Colour> PreparedElement::text_colour() const {
    return !settings_.colours.text && drawing_ ? drawing_->base_colour() : settings_.colours.text;
}

gm::SceneColours PreparedElement::colours() const {
    gm::SceneColours colours = colours_for(request_, index_, format_);
    colours.styles = markup_.colours();
    colours.text = text_colour();
    return colours;
}

gm::Source PreparedElement::source() const {
    if (settings_.rectangle) return *settings_.rectangle;
    if (settings_.circle) return *settings_.circle;
    if (drawing_) return drawing_->source();
    return {content_.fonts.front(), content_.text};
}

gm::Element PreparedElement::element() const {
    gm::Element element{.source = source(),
                        .depth = settings_.options.depth,
                        .turn = settings_.turn,
                        .at = settings_.at,
                        .lift = settings_.lift,
                        .cut = settings_.cut};
    if (colouring_ == Colouring::bodies && !settings_.cut) element.colour = text_colour();
    if (index_ == 0) return element;
    if (settings_.given.contains("size")) element.size = settings_.options.size;
    element.options = own_part_of(options_);
    return element;
}

std::vector<Warning> PreparedElement::warn_of_lost_ink() const {
    if (is_text()) return warn_of_lost_letters(mesher_, {content_, options_, glyphs_, metrics_}, rules_);
    if (drawing_) return warn_of_lost_parts(mesher_, source(), options_);
    return {};
}

std::vector<Warning> PreparedElement::warn_of_thin_ink() const {
    if (!is_for_printing(format_) || settings_.cut || colouring_ == Colouring::stencil) return {};
    if (is_text()) return warn_of_thin_letters(mesher_, {content_, options_, glyphs_, metrics_});
    return drawing_ ? warn_of_thin_lines(mesher_, source(), options_) : std::vector<Warning>{};
}

Problem PreparedElement::explain_emptiness() const {
    if (is_text() && content_.text.empty()) return {.message = "the text is empty"};
    const std::string subject = settings_.rectangle ? "the rectangle"
                                : settings_.circle  ? "the circle"
                                : is_text()         ? "the text"
                                                    : "the drawing";
    if (settings_.cut)
        return {.setting = "cut",
                .message = "--cut takes " + subject + " away, and nothing is left; --stencil cuts it through a plate"};
    if (options_.mask) return {.setting = "mask", .message = "nothing of " + subject + " lies within the mask"};
    if (options_.grow < 0) {
        return {.setting = "grow", .message = "--grow " + rounded(options_.grow) + " leaves nothing of " + subject};
    }
    if (is_text()) return {.message = "the text draws nothing in " + content_.font_labels.front()};
    if (settings_.is_figure()) return {.message = subject + " fills nothing"};
    return {gm::ErrorCode::bad_outline, "", "the drawing's shapes fill nothing"};
}

Problem PreparedElement::explain(const gm::Error& error) const {
    const std::string setting(setting_for(error.field()));
    const Settings& holder = is_of_whole(setting) ? request_.whole() : settings_;
    if (error.code() == gm::ErrorCode::bad_option) return explain_bad_option(error, holder, request_.whole());
    if (error.field() == gm::Field::work_allowance) {
        return {error.code(), setting, std::string(error.message()) + "; --work-allowance 10 allows more"};
    }
    if (error.code() == gm::ErrorCode::sink_full) {
        return {gm::ErrorCode::limit_exceeded, "quality",
                "the mesh would have more than 10 million triangles; lower --quality or split the text"};
    }
    std::string cause = error.message();
    if (error.code() == gm::ErrorCode::limit_exceeded && !settings_.is_figure()) {
        cause += name_vast_length(settings_, is_text() ? metrics_.em_size : options_.size);
    }
    if (!setting.empty()) cause += "; see " + as_given(holder, setting);
    return {error.code(), setting, locate(error) + cause};
}

std::string PreparedElement::locate(const gm::Error& error) const {
    if (settings_.is_figure()) return {};
    if (drawing_) return "the drawing: ";
    if (request_.has_several() && !error.element() && !error.glyph()) return {};
    const auto at_fault = std::find_if(glyphs_.begin(), glyphs_.end(), [&](const gm::PlacedGlyph& glyph) {
        return glyph.text_begin == error.text_offset() && glyph.id == error.glyph();
    });
    const gm::Font* const font = at_fault == glyphs_.end() ? nullptr : at_fault->font;
    std::string place = markup_.label_of(font).value_or(content_.font_labels[content_.index_of(font)]);
    if (const auto offset = error.text_offset()) {
        place += ", " + describe_character(content_.text, *offset) + " at byte " + std::to_string(*offset);
    }
    if (const auto glyph = error.glyph()) place += ", glyph " + std::to_string(static_cast<std::uint32_t>(*glyph));
    return place + ": ";
}

}  // namespace job
