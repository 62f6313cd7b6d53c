#include "contents.hpp"

#include "input.hpp"
#include "messages.hpp"
#include "output.hpp"
#include "platform.hpp"
#include "svg.hpp"

namespace cli {

Contents::Contents(const Command& command) : command_(command) {
    for (std::size_t index = 0; index < command.inputs.size(); ++index) {
        const auto named = [&](const Failure& failure) {
            if (!command.request.has_several()) return std::string(failure.what());
            const std::string text = command.inputs[index].text.value_or("");
            return job::name_element(index, command.request.elements[index], text) + ": " + failure.what();
        };
        try {
            elements_.push_back(load(index));
        } catch (const UsageError& error) {
            throw UsageError(named(error));
        } catch (const Failure& failure) {
            throw Failure(named(failure));
        }
    }
    std::map<Fonts*, std::string> all_texts;
    for (const Loaded& element : elements_) all_texts[element.fonts] += element.text;
    for (Fonts& fonts : fonts_) fonts.complete_families(all_texts[&fonts]);
}

Contents::Loaded Contents::load(std::size_t index) {
    const std::optional<std::string>& svg = command_.inputs[index].svg;
    if (!svg && !command_.is_text(index)) return {};
    Fonts& fonts = fonts_for(font_choice_of(command_, index));  // before waiting for standard input
    if (svg) return {.fonts = &fonts, .drawing = &drawing_in(*svg)};
    return {read_text(command_, index), &fonts};
}

Fonts& Contents::fonts_for(const FontChoice& choice) {
    for (Fonts& fonts : fonts_) {
        if (fonts.choice() == choice) return fonts;
    }
    return fonts_.emplace_back(command_, choice, font_files_);
}

const job::Drawing& Contents::drawing_in(const std::string& file_name) {
    if (const auto known = drawings_.find(file_name); known != drawings_.end()) return known->second;
    check_not_overwritten(command_, file_name == "-" ? standard_input : to_path(file_name), "the drawing");
    return drawings_.emplace(file_name, read_drawing(file_name)).first->second;
}

std::vector<job::Content> Contents::list() const {
    std::vector<job::Content> contents(elements_.size());
    for (std::size_t index = 0; index < contents.size(); ++index) {
        const Loaded& element = elements_[index];
        if (element.fonts != nullptr) contents[index] = element.fonts->content_for(element.text);
        contents[index].inherits_font = element.fonts != nullptr && index > 0 && !command_.inputs[index].font.name;
        contents[index].drawing = element.drawing;
    }
    return contents;
}

bool Contents::add_fonts_for_missing(const job::Job& job, std::span<const gm::PlacedGlyph> further) {
    if (!further.empty()) elements_.front().fonts->note_missing(elements_.front().text, further);
    for (std::size_t index = 0; index < elements_.size(); ++index) {
        const job::PreparedElement& laid_out = job.element(index);
        Fonts* const fonts = elements_[index].fonts;
        if (fonts == nullptr) continue;
        fonts->note_missing(laid_out.content().text, laid_out.glyphs());
        if (const job::PreparedDrawing* drawing = laid_out.drawing())
            fonts->note_missing(drawing->missing_characters());
    }
    bool has_added = false;
    for (Fonts& fonts : fonts_) has_added = fonts.add_for_missing() || has_added;
    return has_added;
}

void Contents::suggest_fonts() const {
    for (const Fonts& fonts : fonts_) fonts.suggest();
}

}  // namespace cli
