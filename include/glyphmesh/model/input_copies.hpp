// Copies what a text and its options borrow into one block, for LiveText.
#pragma once

#include <cstddef>
#include <cstring>
#include <new>
#include <type_traits>

#include "../api/options.hpp"
#include "../api/text.hpp"
#include "../core/attributes.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

class Copier {
public:
    // Without a block it only adds up the size, and leaves every view as it is. The block is aligned as by `new`.
    explicit Copier(std::byte* block = nullptr) : block_(block) {}

    [[nodiscard]] std::size_t size() const { return size_; }

    void own(Text& text) {
        const void* units = copy(static_cast<const std::byte*>(text.data()), text.size() * text.unit_size());
        text = text.unit_size() == 1   ? Text(static_cast<const char*>(units), text.size())
               : text.unit_size() == 2 ? Text(static_cast<const char16_t*>(units), text.size())
                                       : Text(static_cast<const char32_t*>(units), text.size());
    }

    void own(Options& options) {
        own_view(options.bevel.points);
        if (Outline path = options.bend.path; !path.empty()) {
            own_view(path);
            options.bend.path = path;
        }
        if (options.plate) {
            own_view(options.plate->outline);
            own_view(options.plate->bevel.points);
        }
        LayoutOptions& layout = options.layout;
        own_view(layout.fallbacks);
        own_view(layout.features);
        own_view(layout.language);
        auto* styles = static_cast<StyledRange*>(take(layout.styles.size_bytes()));
        for (std::size_t i = 0; i < layout.styles.size(); ++i) {
            StyledRange style = layout.styles[i];
            own_view(style.features);
            if (style.font != nullptr) style.font = copy(style.font, 1);
            if (styles != nullptr) new (styles + i) StyledRange(style);
        }
        if (styles != nullptr) layout.styles = {styles, layout.styles.size()};
    }

private:
    void* take(std::size_t size) {
        constexpr std::size_t alignment = 8;
        void* room = block_ != nullptr ? block_ + size_ : nullptr;
        size_ += (size + alignment - 1) / alignment * alignment;
        return room;
    }

    template <class T>
    const T* copy(const T* items, std::size_t count) {
        static_assert(std::is_trivially_copyable_v<T>);
        if (count == 0) return nullptr;
        void* room = take(count * sizeof(T));
        return room != nullptr ? static_cast<const T*>(std::memcpy(room, items, count * sizeof(T))) : items;
    }

    template <class View>
    void own_view(View& view) {
        view = {copy(view.data(), view.size()), view.size()};
    }

    std::byte* block_;
    std::size_t size_ = 0;
};

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
