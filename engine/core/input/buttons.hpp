#pragma once

#include "engine/core/geometry.hpp"

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace bramble {

/// All the input that a game sees. `Quit` is the window's close button.
enum class Button : std::uint8_t { Up, Down, Left, Right, Confirm, Cancel, Menu, Run, Quit };

inline constexpr std::array<std::string_view, 9> button_names{"up",     "down", "left", "right", "confirm",
                                                              "cancel", "menu", "run",  "quit"};

/// A set of buttons.
class Buttons {
public:
    constexpr Buttons() = default;
    constexpr Buttons(std::initializer_list<Button> buttons) {
        for (const Button button : buttons)
            set(button, true);
    }

    constexpr bool operator[](Button button) const { return (bits_ & bit(button)) != 0; }
    constexpr void set(Button button, bool on) { bits_ = on ? bits_ | bit(button) : bits_ & ~bit(button); }
    constexpr bool any() const { return bits_ != 0; }

    constexpr Buttons with(Buttons other) const { return from_bits(bits_ | other.bits_); }
    constexpr Buttons without(Buttons other) const { return from_bits(bits_ & ~other.bits_); }

    /// Each of x and y is -1, 0 or 1.
    IVec2 direction() const {
        const auto count = [this](Button button) { return (*this)[button] ? 1 : 0; };
        return {count(Button::Right) - count(Button::Left), count(Button::Down) - count(Button::Up)};
    }
    /// The buttons that lead that way.
    static Buttons towards(IVec2 direction) {
        Buttons buttons;
        buttons.set(direction.x < 0 ? Button::Left : Button::Right, direction.x != 0);
        buttons.set(direction.y < 0 ? Button::Up : Button::Down, direction.y != 0);
        return buttons;
    }

    bool operator==(const Buttons&) const = default;

private:
    static constexpr unsigned bit(Button button) { return 1U << static_cast<unsigned>(button); }
    static constexpr Buttons from_bits(unsigned bits) {
        Buttons buttons;
        buttons.bits_ = bits;
        return buttons;
    }

    unsigned bits_ = 0;
};

/// The buttons in one tick.
struct Input {
    Buttons held;
    /// Those that were up in the tick before.
    Buttons pressed;
};

} // namespace bramble
