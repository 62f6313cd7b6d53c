// The outlines of <path> and the basic shapes.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "visit.hpp"

namespace glyphmesh::svg {

struct Path {
    Steps steps{};
    std::vector<std::size_t> inner_steps{};  // in order: those that end within an arc, and so at no vertex
};

[[nodiscard]] bool is_shape(std::string_view name);

// Empty for a shape that its size switches off. One that is malformed is doubted, and read up to the fault.
Path path_of(const Visit& shape);
Path read_path_data(const Visit& visit, std::string_view data);

// The length of the outline, as a multiple of its pathLength; 1 if it states none.
double scale_of_path_length(const Visit& shape, Outline outline);

}  // namespace glyphmesh::svg
