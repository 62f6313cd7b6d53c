// Helpers for calls that are made only to see whether they are refused.
#pragma once

#include <cstdint>
#include <glyphmesh/glyphmesh.hpp>
#include <string>

namespace limit_support {

// Keeps nothing.
struct Tally {
    std::uint64_t vertices = 0;

    void vertex(const glyphmesh::Vertex& /*vertex*/) { ++vertices; }
    static void triangle(std::uint32_t /*a*/, std::uint32_t /*b*/, std::uint32_t /*c*/) {}
};

template <class T>
bool is_refused(const glyphmesh::Result<T>& result, const std::string& words,
                glyphmesh::ErrorCode code = glyphmesh::ErrorCode::limit_exceeded) {
    return !result && result.error().code() == code &&
           std::string(result.error().message()).find(words) != std::string::npos;
}

}  // namespace limit_support
