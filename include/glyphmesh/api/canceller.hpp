// A way to stop a call of a Mesher from outside.
#pragma once

namespace glyphmesh {

/// Stops the calls of a Mesher that lay out, outline or mesh, and LiveText::update through those. Nothing else asks it:
/// not a Font, a Shape's operations, `weld`, `skirt`, or the readers and writers of files.
///
/// It is asked on the calling thread as a call's work begins, and then about once a millisecond; in the largest solids,
/// once in a tenth of a second. A call with no work to do may not ask. It can read a clock, or an atomic flag that
/// another thread sets. It must not call the Mesher.
struct Canceller {
    void* context = nullptr;
    /// True ends the call with ErrorCode::cancelled. If null, nothing is asked.
    bool (*is_cancelled)(void* context) = nullptr;
};

}  // namespace glyphmesh
