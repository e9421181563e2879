#pragma once

#include "engine/core/error.hpp"

#include <gtest/gtest.h>

#include <initializer_list>
#include <string_view>

namespace bramble::test {

inline testing::AssertionResult mentions(std::string_view text, std::initializer_list<std::string_view> parts) {
    for (const std::string_view part : parts)
        if (text.find(part) == std::string_view::npos)
            return testing::AssertionFailure() << "\"" << text << "\" lacks \"" << part << "\"";
    return testing::AssertionSuccess();
}

/// Holds if `action` throws an Error whose message has every one of `parts`.
template <class Action>
testing::AssertionResult fails_with(const Action& action, std::initializer_list<std::string_view> parts) {
    try {
        action();
    } catch (const Error& error) {
        return mentions(error.what(), parts);
    }
    return testing::AssertionFailure() << "nothing was thrown";
}

} // namespace bramble::test
