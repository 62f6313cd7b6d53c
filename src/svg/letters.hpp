// The characters of a <text>, each with its style and with what the elements say of its place.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "measured_path.hpp"
#include "visit.hpp"

namespace glyphmesh::svg {

// What a <textPath> sets its letters along.
struct Baseline {
    MeasuredPath path;
    double start = 0;
};

// The <text>, or an element within it.
struct Span {
    Visit visit;
    double rise = 0;  // off the baseline
    float opacity = 1;
    std::shared_ptr<const Baseline> baseline{};
    std::vector<const Font*> fonts{};  // once it has a letter
};

struct Letter {
    char32_t character;
    std::uint32_t offset;  // into the text
    const Span* span;
    std::optional<double> x{};
    std::optional<double> y{};
    std::optional<double> dx{};
    std::optional<double> dy{};
    std::optional<double> turn{};        // in degrees
    const Span* stretched_by = nullptr;  // the element with a textLength that it is the first letter of
};

// White space has been collapsed, unless it is to be kept. Line ends are spaces.
class Letters {
public:
    explicit Letters(const Visit& text);

    [[nodiscard]] const std::vector<Letter>& all() const { return letters_; }
    [[nodiscard]] const std::string& text() const { return text_; }
    // Whether it starts a chunk: a stretch that is laid out and anchored by itself.
    [[nodiscard]] bool starts_chunk(std::size_t index) const;

private:
    void add_span(Span given);
    void add_characters(std::string_view characters, Span& span);
    void add_places(const Span& span, std::size_t first);

    std::deque<Span> spans_;
    std::vector<Letter> letters_;
    std::string text_;
};

}  // namespace glyphmesh::svg
