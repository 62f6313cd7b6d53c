#include "page.hpp"

#include <optional>

namespace glyphmesh::svg {

Box Page::window() const {
    Box box = Box::everywhere();
    if (is_switched_off) return {};
    if (size.x > 0) box = box.within({{0, -Box::vast}, {size.x * millimetres_per_pixel, Box::vast}});
    if (size.y > 0) box = box.within({{-Box::vast, 0}, {Box::vast, size.y * millimetres_per_pixel}});
    return box;
}

Page page_of(Reading& reading) {
    const Visit above{.reading = reading, .element = {}};
    const Visit root = above.child(reading.document.root());
    // A percentage is of a window, which a file has none of.
    const auto side = [&](Property property) {
        return root.style[property].ends_with('%') ? std::nullopt : root.length(property);
    };
    const std::optional<double> width = side(Property::width);
    const std::optional<double> height = side(Property::height);
    Page page{.size = {width.value_or(0), height.value_or(0)},
              .is_switched_off = width.value_or(1) <= 0 || height.value_or(1) <= 0};
    if (const std::optional<Box> view_box = root.view_box(); view_box && view_box->has_area() && !(width && height)) {
        const Point own = view_box->size();
        page.size = own * (width ? *width / own.x : height ? *height / own.y : 1);
    }

    const auto is_in_pixels = [&](Property property) {
        return read_number(root.style[property]) || root.style[property].ends_with("px");
    };
    if (!width && !height && reading.document.is_from_illustrator()) {
        page.millimetres_per_pixel = 25.4 / 72;
    } else if (!width && !height) {
        page.guess = "the drawing states no size, so 96 of its units are taken for an inch";
    } else if (reading.document.is_from_illustrator() && is_in_pixels(Property::width)) {
        page.guess =
            "the drawing's size is in pixels, of which 96 are taken for an inch; Illustrator showed it a third larger";
    }
    return page;
}

}  // namespace glyphmesh::svg
