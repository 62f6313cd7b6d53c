// Where an encoder's bytes go. Nothing in this folder needs an operating system, or depends on the host's byte order
// or on the locale.
#pragma once

#include <charconv>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <type_traits>

#include "../../api/colour.hpp"
#include "../../api/mesh.hpp"
#include "../../api/result.hpp"
#include "../../core/limits.hpp"
#include "../../core/numbers.hpp"

namespace glyphmesh {

/// Takes a file's bytes in order, a stretch at a time; each view lasts for the call. False stops the encoder, which
/// then fails with ErrorCode::sink_full. An encoder that refuses its input does so before the first call.
using ByteSink = std::function<bool(std::string_view bytes)>;

namespace detail {

// The shortest decimal that reads back as the same number.
template <class Number>
void append_decimal(std::string& out, Number number) {
    char digits[32];
    out.append(digits, std::to_chars(digits, digits + sizeof digits, number).ptr);
}

// The colour as CSS writes it, such as "#FF8000".
inline std::string hex_of(const Colour& colour) {
    constexpr std::string_view digits = "0123456789ABCDEF";
    std::string out = "#";
    for (const unsigned channel : {colour.red, colour.green, colour.blue}) {
        out += {digits[channel / 16], digits[channel % 16]};
    }
    return out;
}

// Gathers small writes into stretches for a ByteSink. Once that has declined, all further writes are dropped.
class Output {
public:
    explicit Output(const ByteSink& sink) : sink_(sink) {}

    // Strings and characters as they are, and numbers as decimals.
    template <class... Items>
    void print(const Items&... items) {
        if (declined_) return;
        (append(items), ...);
        if (pending_.size() >= stretch_bytes) flush();
    }

    // These three are little-endian.
    void put_16(std::uint16_t value) { print(static_cast<char>(value), static_cast<char>(value >> 8U)); }
    void put_32(std::uint32_t value) {
        const char bytes[] = {static_cast<char>(value), static_cast<char>(value >> 8U), static_cast<char>(value >> 16U),
                              static_cast<char>(value >> 24U)};
        print(std::string_view(bytes, sizeof bytes));
    }
    void put_vector(const Vec3& vector) {
        for (const float value : {vector.x, vector.y, vector.z}) put_32(bits_of(value));
    }

    [[nodiscard]] bool declined() const { return declined_; }

    Result<> finish() {
        if (!pending_.empty()) flush();
        if (declined_) return Error{ErrorCode::sink_full, "the byte sink declined the rest of the file"};
        return {};
    }

private:
    static constexpr std::size_t stretch_bytes = std::size_t{1} << 16U;

    template <class Item>
    void append(const Item& item) {
        if constexpr (std::is_arithmetic_v<Item> && !std::is_same_v<Item, char>) {
            append_decimal(pending_, item);
        } else {
            pending_ += item;
        }
    }

    void flush() {
        declined_ = !sink_ || !sink_(pending_);
        pending_.clear();
    }

    const ByteSink& sink_;
    std::string pending_;
    bool declined_ = false;
};

inline Result<> check_binary_size(std::uint64_t file_bytes) {
    if (file_bytes <= limits::binary_mesh_bytes) return {};
    return Error{ErrorCode::limit_exceeded, "the file would be larger than 2 GiB"};
}

// A Mesh is open to its owner's edits, so the encoders trust nothing in it.
inline Result<> check_writable(const Mesh& mesh) {
    if (mesh.indices.empty()) return Error{ErrorCode::io_failed, "the mesh has no triangles"};
    if (mesh.indices.size() % 3 != 0) return Error{ErrorCode::io_failed, "the mesh's indices do not come in threes"};
    for (const std::uint32_t index : mesh.indices) {
        if (index >= mesh.vertices.size()) return Error{ErrorCode::io_failed, "the mesh has an index out of range"};
    }
    for (const auto& [position, normal, uv] : mesh.vertices) {
        for (const float value : {position.x, position.y, position.z, normal.x, normal.y, normal.z, uv.x, uv.y}) {
            if (!is_finite(value)) return Error{ErrorCode::io_failed, "the mesh has a vertex that is NaN or infinite"};
        }
    }
    return {};
}

}  // namespace detail
}  // namespace glyphmesh
