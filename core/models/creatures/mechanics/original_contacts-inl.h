// The corrections of the original physics, each for a contact that has already been found.
// Highway includes this file once for each instruction set.

#if defined(LIFEBENCH_ORIGINAL_CONTACTS) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFEBENCH_ORIGINAL_CONTACTS
#undef LIFEBENCH_ORIGINAL_CONTACTS
#else
#define LIFEBENCH_ORIGINAL_CONTACTS
#endif

#include "core/models/creatures/mechanics/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace lifebench::creatures::HWY_NAMESPACE::double_lanes {

HWY_INLINE Motion either(Mask first, const Motion& a, const Motion& b) {
    return {hn::IfThenElse(first, a.x, b.x), hn::IfThenElse(first, a.y, b.y), hn::IfThenElse(first, a.vx, b.vx),
            hn::IfThenElse(first, a.vy, b.vy)};
}

HWY_INLINE Motion plus(const Motion& a, const Motion& b) {
    return {a.x + b.x, a.y + b.y, a.vx + b.vx, a.vy + b.vy};
}

HWY_INLINE Motion times(Vector share, const Motion& a) {
    return {share * a.x, share * a.y, share * a.vx, share * a.vy};
}

/// What the second of two overlapping joints gains, and the first loses.
HWY_INLINE Motion separation(const Motion& first, const Motion& second) {
    const Vector dx = second.x - first.x;
    const Vector dy = second.y - first.y;
    const Vector distance = hn::Sqrt(dx * dx + dy * dy);
    const Vector nx = dx / distance;
    const Vector ny = dy / distance;
    const Vector push = (all(jointContact) - distance) / all(2);
    const Vector impulse = hn::Max(all(0), (first.vx - second.vx) * nx + (first.vy - second.vy) * ny) / all(2);
    return {push * nx, push * ny, impulse * nx, impulse * ny};
}

/// What a joint gains from meeting a rod at `t` along it.
struct RodPush {
    Vector t;
    Motion change;
};

HWY_INLINE RodPush rodPush(const Motion& a, const Motion& b, const Motion& joint, Vector side) {
    const Vector dx = b.x - a.x;
    const Vector dy = b.y - a.y;
    const Vector perLength = all(1) / hn::Sqrt(dx * dx + dy * dy);
    const Vector ux = dx * perLength;
    const Vector uy = dy * perLength;
    const Vector nx = hn::Neg(uy) * side;
    const Vector ny = ux * side;
    const Vector px = joint.x - a.x;
    const Vector py = joint.y - a.y;
    const Vector t = (px * ux + py * uy) * perLength;
    const Vector rest = all(1) - t;
    const Vector share = all(1) / (all(1) + rest * rest + t * t);
    const Vector push = (all(rodContact) - (px * nx + py * ny)) * share;

    const Vector relativeX = joint.vx - (rest * a.vx + t * b.vx);
    const Vector relativeY = joint.vy - (rest * a.vy + t * b.vy);
    const Vector impulse = hn::Max(all(0), hn::Neg(relativeX * nx + relativeY * ny)) * share;
    const Vector braking =
        hn::Clamp((relativeX * ux + relativeY * uy) * share, all(-rodFriction) * impulse, all(rodFriction) * impulse);
    return {t, {push * nx, push * ny, impulse * nx - braking * ux, impulse * ny - braking * uy}};
}

} // namespace lifebench::creatures::HWY_NAMESPACE::double_lanes
HWY_AFTER_NAMESPACE();

#endif
