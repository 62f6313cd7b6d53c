// What a job chooses where its settings are silent. The library's own defaults suit a screen; these suit the format.
#pragma once

#include <glyphmesh/glyphmesh.hpp>
#include <optional>
#include <span>

#include "content.hpp"
#include "format.hpp"
#include "settings.hpp"

namespace job {

// Of the element at `index`, before its size and the quality are settled. The first element's hold the whole's too.
// The result borrows from the content and the request.
gm::Options options_for(const Content& content, const Request& request, std::size_t index, Format format);

// Of the element at `index`, and of the plate.
gm::SceneColours colours_for(const Request& request, std::size_t index, Format format);

// Gives the first element a size and a depth that can be made. A lone text whose size would be a guess beside the
// `lengths` is a problem.
std::optional<Problem> suit_to_millimetres(const Content& content, const Request& request,
                                           std::span<const GivenLength> lengths, gm::Options& options);

}  // namespace job
