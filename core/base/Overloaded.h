#pragma once

namespace micmend {

/// Combines lambdas into one overload set for std::visit.
template <typename... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};

} // namespace micmend
