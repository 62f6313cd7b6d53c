// Finds the fonts that a drawing's text asks for, among those that the caller has.
#pragma once

#include <map>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "document.hpp"
#include "properties.hpp"

namespace glyphmesh::svg {

class Fonts {
public:
    Fonts(Document& document, const DrawingOptions& options) : document_(document), options_(options) {}

    // In the order in which to try them; they last as long as this object. Empty only after a failure.
    std::vector<const Font*> for_style(const Style& style);

    void note_missing(char32_t character) { missing_.insert(character); }

    [[nodiscard]] bool were_needed() const { return were_needed_; }
    [[nodiscard]] std::u32string missing_characters() const { return {missing_.begin(), missing_.end()}; }
    [[nodiscard]] std::vector<std::string> warnings() const;

private:
    const std::vector<Font>& family(const std::string& name, int weight, bool italic);

    Document& document_;
    const DrawingOptions& options_;
    std::map<std::tuple<std::string, int, bool>, std::vector<Font>> families_;
    std::map<std::string, std::string> stand_ins_;  // for the families that were not found
    std::set<char32_t> missing_;
    bool were_needed_ = false;
};

}  // namespace glyphmesh::svg
