// Binary search in the generated tables.
#pragma once

#include <cstddef>
#include <cstdint>

namespace glyphmesh::detail::unicode {

// The index of the last of the sorted values that is at most `key`, or 0 if all are greater.
template <class Value, std::size_t count>
std::size_t last_up_to(const Value (&values)[count], std::uint32_t key) {
    std::size_t index = 0;
    for (std::size_t left = count; left > 1; left -= left / 2) {
        if (values[index + left / 2] <= key) index += left / 2;
    }
    return index;
}

}  // namespace glyphmesh::detail::unicode
