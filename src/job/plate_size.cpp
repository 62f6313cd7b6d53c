#include "plate_size.hpp"

#include "words.hpp"

namespace job {

bool fills_its_plate(const Settings& whole) {
    const gm::Options& options = whole.options;
    return whole.given.contains("plate-size") && !whole.given.contains("size") && !options.fit_width &&
           !options.fit_height;
}

bool is_about_plate_size(const gm::Error& error) {
    return error.limit() && (error.field() == gm::Field::plate_width || error.field() == gm::Field::plate_height);
}

// An error tells of one side. More of that may ask for more of the other: a wider margin, or another oval.
Problem explain_small_plate(gm::Mesher& mesher, const gm::Source& source, gm::Options options, const Settings& whole,
                            gm::Error error) {
    constexpr int most_tries = 32;
    gm::Plate plate = options.plate.value_or(gm::Plate{});
    for (int tries = 0; tries < most_tries && is_about_plate_size(error); ++tries) {
        const std::string least = rounded(error.limit().value_or(0), Rounding::up);
        (error.field() == gm::Field::plate_width ? plate.width : plate.height) = read_number(least).value_or(0);
        options.plate = plate;
        error = fills_its_plate(whole) ? mesher.size_to_fill_plate(source, options).error()
                                       : mesher.shape(source, options).error();
    }
    const std::string least = rounded(plate.width) + (plate.height > 0 ? ',' + rounded(plate.height) : "");
    return {.setting = "plate-size",
            .message = as_given(whole, "plate-size") + " is too small for what it holds, with its margin" +
                       (plate.hole > 0 ? " and its lug" : "") + ": the least is " + least};
}

}  // namespace job
