// Reading and writing big-endian data in order. A failure stays set, so it is enough to ask once, at the end.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

#include "../bytes.hpp"

namespace glyphmesh::detail {

// Past its end, and after a malformed number, it gives zeros.
class ByteReader {
public:
    ByteReader() = default;
    explicit ByteReader(Bytes bytes) : rest_(bytes) {}

    [[nodiscard]] bool failed() const { return failed_; }
    [[nodiscard]] Bytes rest() const { return rest_; }

    Bytes take(std::uint32_t length) {
        failed_ = failed_ || !rest_.has(0, length);
        const Bytes taken = rest_.part(0, length);
        rest_ = rest_.from(length);
        return taken;
    }
    std::uint32_t u8() { return take(1).u8(0); }
    std::uint32_t u16() { return take(2).u16(0); }
    std::uint32_t u32() { return take(4).u32(0); }

    // A number of one to three bytes, which WOFF2 calls 255UInt16.
    std::uint32_t short_number() {
        switch (const std::uint32_t code = u8()) {
            case 253: return u16();
            case 254: return 2 * 253 + u8();
            case 255: return 253 + u8();
            default: return code;
        }
    }

    // WOFF2's UIntBase128: seven bits to a byte, with no leading zeros.
    std::uint32_t long_number() {
        std::uint32_t value = 0;
        while (value >> 25U == 0) {
            const std::uint32_t byte = u8();
            value = value << 7U | (byte & 0x7FU);
            if (byte < 0x80) return value;
            if (value == 0) break;
        }
        failed_ = true;
        return 0;
    }

private:
    Bytes rest_;
    bool failed_ = false;
};

// What does not fit is dropped.
class ByteWriter {
public:
    // `room` is at most 4 GiB, since positions in it have 32 bits.
    explicit ByteWriter(std::span<std::byte> room) : room_(room) {}

    [[nodiscard]] bool overflowed() const { return overflowed_; }
    [[nodiscard]] std::uint32_t size() const { return size_; }
    [[nodiscard]] Bytes written() const { return {reinterpret_cast<const std::uint8_t*>(room_.data()), size_}; }

    // The next bytes, to be filled later; none if they do not fit.
    std::span<std::byte> reserve(std::uint32_t length) {
        overflowed_ = overflowed_ || length > room_.size() - size_;
        if (overflowed_) return {};
        size_ += length;
        return room_.subspan(size_ - length, length);
    }
    // A writer that replaces what has been written, from `at` on.
    [[nodiscard]] ByteWriter rewriter(std::uint32_t at) const {
        return ByteWriter(at < size_ ? room_.subspan(at, size_ - at) : std::span<std::byte>());
    }

    // The low `width` bytes of a value, which may be negative.
    void number(std::int64_t value, std::uint32_t width) {
        for (std::byte& byte : reserve(width)) byte = static_cast<std::byte>(value >> 8 * --width);
    }
    void u8(std::int64_t value) { number(value, 1); }
    void u16(std::int64_t value) { number(value, 2); }
    void u32(std::int64_t value) { number(value, 4); }
    void copy(Bytes bytes) {
        const std::span<std::byte> place = reserve(bytes.size());
        if (!place.empty()) std::memcpy(place.data(), bytes.data(), place.size());
    }
    void pad_to(std::uint32_t multiple) { number(0, (multiple - size_ % multiple) % multiple); }

private:
    std::span<std::byte> room_;
    std::uint32_t size_ = 0;
    bool overflowed_ = false;
};

}  // namespace glyphmesh::detail
