#pragma once

#include "engine/content/tilesets/tileset.hpp"
#include "engine/data/tile_grid.hpp"

#include <iterator>
#include <memory>
#include <string>
#include <vector>

namespace bramble {

/// A gid looked up: the tile, and its flips. Good for as long as its Map.
struct PlacedTile {
    const Tileset* tileset = nullptr;
    /// Null for an empty cell, and for a gid that no tileset has.
    const Tile* tile = nullptr;
    Gid flips = 0;
};

/// An object with its template and its tile merged in. Paths in `file` properties are relative to the map.
struct MapObject {
    NodeId node = 0;
    /// Tiled's id; 0 in maps too old to have them.
    int id = 0;
    std::string name;
    std::string type;
    Shape shape;
    bool visible = true;
    float opacity = 1;
    PlacedTile tile;
    Properties properties;
    /// The upright box round it, in map pixels as drawn. A point's has no size.
    Rect bounds;
};

/// A layer's objects in file order, indexed by place. Copies share their pages until one is changed, so that a copy
/// and a small edit stay cheap with 100,000 objects. An object keeps its address for as long as a list holds it.
class ObjectList {
public:
    class Iterator {
    public:
        using iterator_category = std::forward_iterator_tag;
        using value_type = MapObject;
        using difference_type = std::ptrdiff_t;
        using pointer = const MapObject*;
        using reference = const MapObject&;

        const MapObject& operator*() const { return (*list)[index]; }
        const MapObject* operator->() const { return &**this; }
        Iterator& operator++() { return *this = {list, index + 1}; }
        Iterator operator++(int) { return {list, index++}; }
        bool operator==(const Iterator&) const = default;

        const ObjectList* list = nullptr;
        std::size_t index = 0;
    };

    /// Takes out `removed` objects from `index` on, and puts `added` in their place.
    struct Splice {
        std::size_t index = 0;
        std::size_t removed = 0;
        std::vector<MapObject> added;
    };

    using Visit = FunctionRef<void(int index, const MapObject&)>;

    std::size_t size() const { return ends_.empty() ? 0 : ends_.back(); }
    bool empty() const { return size() == 0; }
    const MapObject& operator[](std::size_t index) const;
    const MapObject& front() const { return (*this)[0]; }
    const MapObject& back() const { return (*this)[size() - 1]; }
    Iterator begin() const { return {this, 0}; }
    Iterator end() const { return {this, size()}; }

    /// The splices do not overlap, and their indices rise and count in the list as it is before any of them.
    void splice(std::vector<Splice> splices);

    /// Visits, in no order, the objects whose `bounds` overlap or touch `area`.
    void for_each_in(const Rect& area, Visit visit) const;
    /// The same for tile objects alone; other objects cost nothing.
    void for_each_tile_in(const Rect& area, Visit visit) const;
    bool has_tiles() const;

    /// Visits the objects that are in just one of the two lists. Pages that they still share cost next to nothing.
    void for_each_changed(const ObjectList& other, FunctionRef<void(const MapObject&)> visit) const;

private:
    struct Page;
    using PageRef = std::shared_ptr<const Page>;

    std::size_t start_of(std::size_t page) const { return page == 0 ? 0 : ends_[page - 1]; }

    std::vector<PageRef> pages_;
    /// For each page, the index after its last object.
    std::vector<std::size_t> ends_;
};

} // namespace bramble
