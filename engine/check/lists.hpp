#pragma once

#include <algorithm>
#include <vector>

namespace bramble::checker {

// The checker knows everything by its index in a list.

inline constexpr int none = -1;

template <class List>
int count_of(const List& list) {
    return static_cast<int>(list.size());
}

template <class List, class T>
bool has(const List& list, const T& value) {
    return std::find(list.begin(), list.end(), value) != list.end();
}

template <class T>
void sort_unique(std::vector<T>& list) {
    std::sort(list.begin(), list.end());
    list.erase(std::unique(list.begin(), list.end()), list.end());
}

/// A set of indices that is emptied at no cost.
class IndexSet {
public:
    explicit IndexSet(std::size_t size) : stamps_(size) {}

    void clear() { ++stamp_; }
    bool contains(int index) const { return stamps_[index] == stamp_; }
    /// Gives whether it is new.
    bool insert(int index) {
        const bool is_new = !contains(index);
        stamps_[index] = stamp_;
        return is_new;
    }

private:
    std::vector<unsigned> stamps_;
    unsigned stamp_ = 1;
};

/// `seeds` and all that they lead to, nearest first. `visit(index, add)` calls `add` with what one leads to. They
/// are left in `seen`.
template <class Frontier>
std::vector<int> flood(const std::vector<int>& seeds, IndexSet& seen, const Frontier& visit) {
    std::vector<int> found;
    const auto add = [&](int index) {
        if (seen.insert(index))
            found.push_back(index);
    };
    seen.clear();
    for (const int seed : seeds)
        add(seed);
    for (std::size_t next = 0; next < found.size();)
        visit(int{found[next++]}, add);
    return found;
}

} // namespace bramble::checker
