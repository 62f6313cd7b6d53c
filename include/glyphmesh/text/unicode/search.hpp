// Binary search in the generated tables.
#pragma once

#include <cstddef>
#include <cstdint>

namespace glyphmesh::detail::unicode {

// The row that has `key` above its lowest `value_bits` bits, or null. Rows are sorted.
template <class Row, std::size_t count>
const Row* find_row(const Row (&rows)[count], std::uint32_t key, unsigned value_bits) {
    const Row* row = rows;
    for (std::size_t left = count; left > 1; left -= left / 2) {
        if (row[left / 2] >> value_bits <= key) row += left / 2;
    }
    return *row >> value_bits == key ? row : nullptr;
}

}  // namespace glyphmesh::detail::unicode
