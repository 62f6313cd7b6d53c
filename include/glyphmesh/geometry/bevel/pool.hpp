// Items that come and go, each with a number that it keeps while it lives.
#pragma once

#include <cstdint>

#include "../../core/array.hpp"
#include "../loops.hpp"

namespace glyphmesh::detail {

// A released item stays in the array until it is used again, and its member `Link` belongs to the pool.
template <class T, std::uint32_t T::*Link>
class Pool : public Array<T> {
public:
    using Array<T>::Array;

    // Stores an item and returns its index. The pool must have room for it.
    std::uint32_t add(const T& item) {
        if (first_free_ == no_index) {
            this->push_reserved(item);
            return this->size() - 1;
        }
        const std::uint32_t number = first_free_;
        first_free_ = (*this)[number].*Link;
        (*this)[number] = item;
        return number;
    }

    void release(std::uint32_t number) {
        (*this)[number].*Link = first_free_;
        first_free_ = number;
    }

private:
    std::uint32_t first_free_ = no_index;
};

}  // namespace glyphmesh::detail
