// The solids of overlapping elements: shared walls, contacts, and slopes beside neighbours.
#include <array>
#include <map>
#include <random>

#include "helpers.hpp"

namespace model::terraces {

// Unit cells, painted one box after another. 0 is empty.
class Voxels {
public:
    static constexpr int side = 4;

    void paint(const std::array<int, 3>& from, const std::array<int, 3>& size, int paint) {
        for (int x = from[0]; x < from[0] + size[0]; ++x)
            for (int y = from[1]; y < from[1] + size[1]; ++y)
                for (int z = from[2]; z < from[2] + size[2]; ++z) cells_[{x, y, z}] = paint;
    }

    [[nodiscard]] int volume_of(int paint) const {
        int count = 0;
        for (const auto& [cell, own] : cells_) count += own == paint ? 1 : 0;
        return count;
    }

    [[nodiscard]] int outer_surface() const {
        int count = 0;
        for (const auto& [cell, own] : cells_) {
            for (std::size_t direction = 0; direction < 6 && own != 0; ++direction) {
                std::array<int, 3> beside = cell;
                beside[direction / 2] += direction % 2 == 0 ? 1 : -1;
                count += cells_.contains(beside) && cells_.at(beside) != 0 ? 0 : 1;
            }
        }
        return count;
    }

private:
    std::map<std::array<int, 3>, int> cells_;
};

// On so coarse a lattice, most edges, corners and heights coincide with others.
Elements random_boxes(std::minstd_rand& random, Voxels& voxels) {
    const auto below = [&](int count) { return static_cast<int>(random() % static_cast<unsigned>(count)); };
    const auto floats = [](const std::array<int, 3>& v) {
        return gm::Vec3{static_cast<float>(v[0]), static_cast<float>(v[1]), static_cast<float>(v[2])};
    };
    Elements elements;
    for (int count = 2 + below(9); count > 0; --count) {
        const bool is_first = elements.empty();
        const std::array<int, 3> from{below(Voxels::side), below(Voxels::side), is_first ? 0 : below(Voxels::side) - 1};
        const std::array<int, 3> size{1 + below(3), 1 + below(3), 1 + below(2)};
        const int paint = is_first ? 1 : below(3);
        voxels.paint(from, size, paint);
        elements.push_back(box(floats(from), floats(size), paint == 1 ? red : blue));
        elements.back().cut = paint == 0;
    }
    return elements;
}

BOOST_AUTO_TEST_SUITE(model_terraces)

BOOST_AUTO_TEST_CASE(random_boxes_fill_the_cells_that_they_paint) {
    std::minstd_rand random(3);
    for (int round = 0; round < 300; ++round) {
        BOOST_TEST_CONTEXT("round " << round) {
            Voxels voxels;
            const Elements elements = random_boxes(random, voxels);
            std::array<double, 3> volumes{};
            for (const Recorder::Solid& solid : sound_solids(elements).solids)
                volumes.at(solid.info.colour == red ? 1 : 2) += volume(solid.mesh);
            BOOST_CHECK_SMALL(volumes[1] - voxels.volume_of(1), 2e-3);
            BOOST_CHECK_SMALL(volumes[2] - voxels.volume_of(2), 2e-3);
            const gm::Mesh united = sound_solids(elements, {.unite_colours = true}).mesh;
            BOOST_CHECK_SMALL(volume(united) - voxels.volume_of(1) - voxels.volume_of(2), 2e-3);
            BOOST_CHECK_SMALL(surface_area(united) - voxels.outer_surface(), 1e-2);  // a crack would add to it
        }
    }
}

BOOST_AUTO_TEST_CASE(random_boxes_stay_sound_with_any_slopes) {
    const gm::Options edges[] = {{},
                                 {.bevel = {.size = 0.1F, .segments = 1}},
                                 {.bevel = {.size = 0.5F, .segments = 1}},
                                 {.bevel = {.size = 1, .segments = 1, .sides = gm::BevelSides::front}},
                                 {.bevel = {.size = 0.25F, .segments = 2, .outward = true}},
                                 {.draft = 45},
                                 {.bevel = {.size = 0.1F, .segments = 1}, .draft = 10}};
    std::minstd_rand random(4);
    for (int round = 0; round < 200; ++round) {
        BOOST_TEST_CONTEXT("round " << round) {
            Voxels voxels;
            Elements elements = random_boxes(random, voxels);
            for (gm::Element& element : elements) element.options = edges[random() % std::size(edges)];
            sound_solids(elements, {.unite_colours = round % 2 == 0});
        }
    }
}

BOOST_AUTO_TEST_CASE(boxes_that_meet_at_an_edge_or_a_corner_are_joined) {
    for (const gm::Vec3 second : {gm::Vec3{1, 1, 0}, gm::Vec3{1, 0, 1}, gm::Vec3{1, 1, 1}}) {
        const gm::Mesh mesh = sound_solids({box({}, {1, 1, 1}), box(second, {1, 1, 1})}).mesh;
        BOOST_CHECK_EQUAL(shell_count(mesh), 1U);
        BOOST_CHECK_CLOSE(volume(mesh), 2, 0.01);
    }
}

BOOST_AUTO_TEST_CASE(lengths_that_floats_round_leave_no_crack) {
    for (int tenths = 1; tenths < 40; ++tenths) {
        const float length = static_cast<float>(tenths) / 10;
        const Elements row{box({}, {length, 1, 0.1F}), box({length, 0, 0}, {0.7F, 1, 0.1F}),
                           box({0, 0, 0.1F}, {length, 1, length}), box({0, 0, 0.1F + length}, {length, 1, 0.3F})};
        BOOST_CHECK_EQUAL(shell_count(sound_solids(row).mesh), 1U);
    }
}

// What a chamfer takes from one side of a box.
double chamfer_of(double width, double height, double size) {
    return (width + height) * size * size - 4 * size * size * size / 3;
}

const gm::Options front_chamfer{.bevel = {.size = 0.5F, .segments = 1, .sides = gm::BevelSides::front}};

BOOST_AUTO_TEST_CASE(what_lies_wholly_on_the_flat_gets_no_groove) {
    const gm::Element base = with(front_chamfer, box({}, {10, 6, 2}));
    const double bare = 120 - chamfer_of(10, 6, 0.5);
    BOOST_CHECK_CLOSE(volume(sound_solids({base, box({2, 2, 2}, {2, 2, 1})}).mesh), bare + 4, 1e-3);
    BOOST_CHECK_CLOSE(volume(sound_solids({base, cutting(box({2, 2, 0}, {2, 2, 2}))}).mesh), bare - 8, 1e-3);
    // A pocket in the back leaves less than the chamfer is thick.
    BOOST_CHECK_CLOSE(volume(sound_solids({base, cutting(box({2, 2, 0}, {2, 2, 1.75F}))}).mesh), bare - 7, 1e-3);
}

BOOST_AUTO_TEST_CASE(a_neighbour_that_reaches_the_slope_gets_a_groove_and_the_others_none) {
    const Elements elements{with(front_chamfer, box({}, {10, 6, 2})), box({8, 0, 0}, {2, 6, 3}),
                            box({2, 2, 2}, {2, 2, 1})};
    BOOST_CHECK_CLOSE(volume(sound_solids(elements).mesh), 96 - chamfer_of(8, 6, 0.5) + 36 + 4, 1e-3);
    const gm::Element base = with(front_chamfer, box({}, {10, 6, 2}));
    const gm::Element on_the_slope = box({0.25F, 2, 2}, {1, 1, 1});
    const double with_groove = volume(sound_solids({base, on_the_slope}).mesh);
    BOOST_CHECK_CLOSE(volume(sound_solids({base, on_the_slope, box({5, 2, 2}, {2, 2, 1})}).mesh), with_groove + 4,
                      1e-3);
}

BOOST_AUTO_TEST_CASE(elements_of_one_colour_height_and_bevel_share_the_bevel) {
    const Elements halves{with(front_chamfer, box({}, {6, 6, 2})), with(front_chamfer, box({4, 0, 0}, {6, 6, 2}))};
    BOOST_CHECK_CLOSE(volume(sound_solids(halves).mesh), 120 - chamfer_of(10, 6, 0.5), 1e-3);
}

BOOST_AUTO_TEST_CASE(a_draft_keeps_its_face_above_a_hidden_pocket) {
    // The slopes of the two bars meet, so that their faces cannot be found again from their foot.
    const gm::PathStep bars[] = {gm::move_to({0, 0}),    gm::line_to({1, 0}),    gm::line_to({1, 4}),
                                 gm::line_to({0, 4}),    gm::move_to({1.5F, 0}), gm::line_to({2.5F, 0}),
                                 gm::line_to({2.5F, 4}), gm::line_to({1.5F, 4})};
    Elements stamp{{.source = gm::Outline(bars), .depth = 1.0F}};
    const gm::Options options{.plate = gm::Plate{.thickness = 2.0F, .margin = 2.0F}, .draft = 45};
    const double whole = volume(sound_solids(stamp, options).mesh);
    stamp.push_back(cutting(box({-1.2F, 1, -2}, {2, 2, 1})));
    BOOST_CHECK_CLOSE(volume(sound_solids(stamp, options).mesh), whole - 4, 1e-3);
}

BOOST_AUTO_TEST_CASE(a_cut_has_its_own_slopes) {
    const gm::Element base = box({}, {10, 6, 2});
    const gm::Options floor_chamfer{.bevel = {.size = 0.5F, .segments = 1, .sides = gm::BevelSides::back}};
    const Elements dished{base, with(floor_chamfer, cutting(box({2, 2, 1}, {4, 2, 1})))};
    BOOST_CHECK_CLOSE(volume(sound_solids(dished).mesh), 120 - 8 + chamfer_of(4, 2, 0.5), 1e-3);
    for (const float lift : {0.0F, 1.0F}) {  // it widens towards the side at which it opens
        const Elements tapered{base, with({.draft = 45}, cutting(box({2, 2, lift}, {2, 2, 1})))};
        BOOST_CHECK_CLOSE(volume(sound_solids(tapered).mesh), 120 - (4 + 4 * 9 + 16) / 6.0, 1e-2);
    }
}

BOOST_AUTO_TEST_CASE(a_drafted_cut_widens_only_as_far_as_the_surface_and_may_pass_through) {
    const gm::Element base = box({}, {10, 8, 2});
    const Elements standing_out{base, with({.draft = 45}, cutting(box({4, 3, 1}, {2, 2, 5})))};
    BOOST_CHECK_CLOSE(volume(sound_solids(standing_out).mesh), 160 - (4 + 4 * 9 + 16) / 6.0, 1e-2);
    for (const float beyond : {0.0F, 1.0F}) {
        const Elements countersunk{base, with({.draft = 45}, cutting(box({4, 3, -beyond}, {2, 2, 2 + 2 * beyond})))};
        const gm::Mesh mesh = sound_solids(countersunk).mesh;
        BOOST_CHECK_CLOSE(volume(mesh), 160 - 2 * (4 + 4 * 16 + 36) / 6.0, 2e-2);
        BOOST_CHECK(!scenes::covers(mesh, 5.1, 4.2) && scenes::covers(mesh, 6.1, 4.2));
    }
}

BOOST_AUTO_TEST_CASE(a_stencil_has_the_plates_bevel_outside_and_the_texts_in_its_openings) {
    gm::Plate plate{
        .thickness = 2.0F, .margin = 2.0F, .corner_radius = 0.0F, .stencil = true, .bevel = front_chamfer.bevel};
    const double sheet = 2 * (8 * 6 - 8) - chamfer_of(8, 6, 0.5);
    BOOST_CHECK_CLOSE(volume(sound_solids({box({}, {4, 2, 2})}, {.plate = plate}).mesh), sheet, 1e-2);
    const gm::Bevel small{.size = 0.25F, .segments = 1, .sides = gm::BevelSides::front};
    const double countersink = 6 * 0.25 * 0.25 + 4 * 0.25 * 0.25 * 0.25 / 3;
    BOOST_CHECK_CLOSE(volume(sound_solids({box({}, {4, 2, 2})}, {.bevel = small, .plate = plate}).mesh),
                      sheet - countersink, 1e-2);
}

BOOST_AUTO_TEST_CASE(tangents_follow_the_uvs) {
    const Elements elements{
        with(front_chamfer, box({}, {10, 6, 2})), box({8, 1, 1}, {4, 2, 3}),
        with({.draft = 20}, cutting({.source = gm::Circle{2}, .depth = 1.0F, .at = {3, 3}, .lift = 1}))};
    BOOST_CHECK_GT(scenes::check_tangents(sound_solids(elements), 0.9), 100U);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace model::terraces
