// Finds places by their distance along a path.
#pragma once

#include <algorithm>
#include <glyphmesh/geometry/strokes/track.hpp>
#include <optional>
#include <vector>

#include "document.hpp"
#include "plane.hpp"

namespace glyphmesh::svg {

class MeasuredPath {
public:
    MeasuredPath(Outline outline, Document& document) {
        constexpr std::uint32_t quality = 64;
        constexpr std::size_t work_per_waypoint = 64;
        const Point size = box_of(outline).size();
        if (size.x + size.y == 0) return;
        detail::Arena arena(detail::heap_allocator());
        detail::TrackMaker tracks(detail::Fineness::across(size.x + size.y, quality), detail::angle_of(10), arena);
        while (!outline.empty()) {
            const Result<detail::Slice<detail::Waypoint>> track = tracks.make(detail::take_contour(outline));
            if (!track) document.fail(track.error().message(), track.error().code());
            if (!document.spend(work_per_waypoint * track->size)) return;
            for (const detail::Waypoint& waypoint : *track) {
                distances_.push_back(length() +
                                     (&waypoint == track->data ? 0 : distance_between(waypoints_.back(), waypoint)));
                waypoints_.push_back(waypoint);
            }
        }
    }

    [[nodiscard]] double length() const { return distances_.empty() ? 0 : distances_.back(); }

    // Nothing beyond its ends.
    [[nodiscard]] std::optional<detail::Waypoint> at(double distance) const {
        if (!(distance >= 0 && distance < length())) return {};
        const auto next = static_cast<std::size_t>(std::upper_bound(distances_.begin(), distances_.end(), distance) -
                                                   distances_.begin());
        const double share = (distance - distances_[next - 1]) / (distances_[next] - distances_[next - 1]);
        return waypoint_between(waypoints_[next - 1], waypoints_[next], share);
    }

private:
    std::vector<detail::Waypoint> waypoints_;
    std::vector<double> distances_;
};

}  // namespace glyphmesh::svg
