#include "engine/content/maps/object_list.hpp"

#include <algorithm>
#include <array>

namespace bramble {
namespace {

using ObjectRef = std::shared_ptr<const MapObject>;

/// An edit indexes one page anew, and a search looks at every page: this balances the two.
constexpr std::size_t page_size = 1024;

/// A box by its edges, which count as inside, so that points and lines are found too.
struct Box {
    Vec2 least{};
    Vec2 most{};

    explicit Box(const Rect& rect) : least(rect.position()), most(rect.position() + rect.size()) {}

    bool touches(const Box& other) const {
        return least.x <= other.most.x && other.least.x <= most.x && least.y <= other.most.y && other.least.y <= most.y;
    }
    void include(const Box& other) {
        least = {std::min(least.x, other.least.x), std::min(least.y, other.least.y)};
        most = {std::max(most.x, other.most.x), std::max(most.y, other.most.y)};
    }
};

/// Boxes sorted into strips and then into small clusters of neighbours: a packed R-tree of two levels.
class BoxIndex {
public:
    void add(const Rect& bounds, std::size_t place) { entries_.push_back({Box(bounds), static_cast<int>(place)}); }
    bool empty() const { return entries_.empty(); }

    void pack() {
        constexpr std::size_t strip_size = 6 * cluster_size;
        std::ranges::sort(entries_, {}, [](const Entry& entry) { return entry.box.least.y; });
        for (std::size_t first = 0; first < entries_.size(); first += strip_size)
            std::ranges::sort(run(first, strip_size), {}, [](const Entry& entry) { return entry.box.least.x; });
        for (std::size_t first = 0; first < entries_.size(); first += cluster_size) {
            clusters_.push_back(entries_[first].box);
            for (const Entry& entry : run(first, cluster_size))
                clusters_.back().include(entry.box);
        }
    }

    template <class Visit>
    void search(const Box& area, const Visit& visit) const {
        for (std::size_t cluster = 0; cluster < clusters_.size(); ++cluster) {
            if (!clusters_[cluster].touches(area))
                continue;
            const std::size_t end = std::min((cluster + 1) * cluster_size, entries_.size());
            for (std::size_t index = cluster * cluster_size; index < end; ++index)
                if (entries_[index].box.touches(area))
                    visit(entries_[index].place);
        }
    }

private:
    static constexpr std::size_t cluster_size = 32;
    struct Entry {
        Box box;
        int place;
    };

    std::span<Entry> run(std::size_t first, std::size_t count) {
        return std::span(entries_).subspan(first, std::min(count, entries_.size() - first));
    }

    std::vector<Entry> entries_;
    std::vector<Box> clusters_;
};

/// The elements of `all` that `others` lacks.
template <class T>
std::vector<const T*> only_in(std::vector<const T*> all, std::vector<const T*> others) {
    std::ranges::sort(others);
    std::erase_if(all, [&](const T* one) { return std::ranges::binary_search(others, one); });
    return all;
}

template <class T>
void add_addresses(std::vector<const T*>& addresses, const std::vector<std::shared_ptr<const T>>& held) {
    for (const auto& one : held)
        addresses.push_back(one.get());
}

} // namespace

struct ObjectList::Page {
    std::vector<ObjectRef> objects;
    BoxIndex tiles;
    BoxIndex shapes;

    explicit Page(std::span<const ObjectRef> held) : objects(held.begin(), held.end()) {
        for (std::size_t place = 0; place < objects.size(); ++place)
            (objects[place]->shape.kind == ShapeKind::Tile ? tiles : shapes).add(objects[place]->bounds, place);
        tiles.pack();
        shapes.pack();
    }

    void search(const BoxIndex& index, const Rect& area, std::size_t start, Visit visit) const {
        index.search(Box(area), [&](int place) { visit(static_cast<int>(start) + place, *objects[place]); });
    }
};

const MapObject& ObjectList::operator[](std::size_t index) const {
    const std::size_t page = std::ranges::upper_bound(ends_, index) - ends_.begin();
    return *pages_[page]->objects[index - start_of(page)];
}

void ObjectList::splice(std::vector<Splice> splices) {
    ObjectList made;
    std::vector<ObjectRef> loose;
    const auto add_page = [&](PageRef page) {
        made.ends_.push_back(made.size() + page->objects.size());
        made.pages_.push_back(std::move(page));
    };
    const auto bind_loose = [&] {
        const std::size_t count = (loose.size() + page_size - 1) / page_size;
        for (std::size_t page = 0; page < count; ++page)
            add_page(std::make_shared<const Page>(std::span(loose.begin() + loose.size() * page / count,
                                                            loose.begin() + loose.size() * (page + 1) / count)));
        loose.clear();
    };
    // Whole pages are shared, but for the last before an addition at the end, so that those do not make tiny pages.
    const auto keep = [&](std::size_t from, std::size_t to, bool more_follows) {
        for (std::size_t page = std::ranges::upper_bound(ends_, from) - ends_.begin(); from < to; ++page) {
            const std::size_t start = start_of(page);
            const std::size_t end = std::min(to, ends_[page]);
            if (from == start && end == ends_[page] && !(more_follows && end == to)) {
                bind_loose();
                add_page(pages_[page]);
            } else {
                const auto& objects = pages_[page]->objects;
                loose.insert(loose.end(), objects.begin() + (from - start), objects.begin() + (end - start));
            }
            from = end;
        }
    };
    std::size_t next = 0;
    for (Splice& splice : splices) {
        keep(next, splice.index, splice.removed == 0);
        for (MapObject& object : splice.added)
            loose.push_back(std::make_shared<const MapObject>(std::move(object)));
        next = splice.index + splice.removed;
    }
    keep(next, size(), false);
    bind_loose();
    *this = std::move(made);
}

void ObjectList::for_each_in(const Rect& area, Visit visit) const {
    for_each_tile_in(area, visit);
    for (std::size_t page = 0; page < pages_.size(); ++page)
        pages_[page]->search(pages_[page]->shapes, area, start_of(page), visit);
}

void ObjectList::for_each_tile_in(const Rect& area, Visit visit) const {
    for (std::size_t page = 0; page < pages_.size(); ++page)
        pages_[page]->search(pages_[page]->tiles, area, start_of(page), visit);
}

bool ObjectList::has_tiles() const {
    return std::ranges::any_of(pages_, [](const PageRef& page) { return !page->tiles.empty(); });
}

void ObjectList::for_each_changed(const ObjectList& other, FunctionRef<void(const MapObject&)> visit) const {
    if (pages_ == other.pages_)
        return;
    std::array<std::vector<const Page*>, 2> pages;
    add_addresses(pages[0], pages_);
    add_addresses(pages[1], other.pages_);
    std::array<std::vector<const MapObject*>, 2> objects;
    for (const int side : {0, 1})
        for (const Page* page : only_in(pages[side], pages[1 - side]))
            add_addresses(objects[side], page->objects);
    for (const int side : {0, 1})
        for (const MapObject* object : only_in(objects[side], objects[1 - side]))
            visit(*object);
}

} // namespace bramble
