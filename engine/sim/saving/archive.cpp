#include "engine/sim/saving/archive.hpp"

#include "engine/collision/subpixels.hpp"
#include "engine/core/text.hpp"
#include "engine/story/objects/entity.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace bramble {
namespace {

constexpr std::size_t usual_members = 12;
/// The `in_` of the outermost Archive, whose members are those of the context's `root`.
const Value outermost;

IVec2 within_play(IVec2 point) {
    constexpr int farthest = farthest_playable_pixel * subpixels;
    return {std::clamp(point.x, -farthest, farthest), std::clamp(point.y, -farthest, farthest)};
}

bool is_default(const Value& value) {
    return value.is_null() || value == false || value == 0 || value == "" ||
           (value.is(Value::Kind::List) && value.as_list().empty()) ||
           (value.is(Value::Kind::Node) && value.as_node().members.empty());
}

} // namespace

struct Archive::Context {
    enum Purpose { Saving, Hashing, Loading, Checking };

    Purpose purpose = Saving;
    Path game_file;
    const GameChanges* since = nullptr;
    const Node* root = nullptr;
    std::vector<std::string_view> checked_keys;
};

Node Archive::write(Context& context, Describe describe) {
    Value written = Node();
    Archive archive(context, nullptr, &written);
    describe(archive);
    return std::move(*written.node());
}

Node Archive::write(const Path& game_file, Describe describe) {
    Context context{Context::Saving, game_file};
    return write(context, describe);
}

Node Archive::write_for_hash(const Path& game_file, Describe describe) {
    Context context{Context::Hashing, game_file};
    return write(context, describe);
}

void Archive::read(const Node& node, const Path& game_file, const GameChanges& since, Describe describe) {
    Context context{Context::Loading, game_file, &since, &node};
    Archive archive(context, &outermost, nullptr);
    describe(archive);
}

void Archive::check(const Node& node, Describe describe) {
    const GameChanges none;
    Context context{Context::Checking, "/", &none, &node};
    Archive archive(context, &outermost, nullptr);
    describe(archive);
    for (const Member& member : node.members)
        if (std::ranges::count(context.checked_keys, member.key) == 0 && member.key != "comment")
            throw Error(unknown_word("key", member.key, context.checked_keys));
}

Archive::Archive(Archive& parent, std::string_view key, Presence presence)
    : context_(parent.context_), shift_(parent.shift_), presence_(presence) {
    if (parent.out_) {
        if (!parent.out_->node()) {
            *parent.out_ = Node();
            // Enough for an actor, of which there may be very many.
            parent.out_->node()->members.reserve(usual_members);
        }
        Node& node = *parent.out_->node();
        out_ = &node.members.emplace_back(Member{std::string(key), {}}).value;
        holder_ = presence == Presence::Always ? nullptr : &node;
        return;
    }
    in_ = parent.in_ == &outermost ? &(*context_.root)[key] : &(*parent.in_)[key];
    if (parent.in_ != &outermost || context_.purpose != Context::Checking)
        return;
    context_.checked_keys.push_back(key);
    if (presence == Presence::Always && in_->is_null())
        throw Error(fmt::format("\"{}\" is missing", key));
    checked_key_ = key;
}

Archive::Archive(Archive& parent, std::size_t index)
    : Archive(parent.context_, parent.in_ ? &parent.in_->as_list()[index] : nullptr,
              parent.out_ ? &parent.out_->list()->emplace_back() : nullptr, parent.shift_) {}

Archive::~Archive() {
    if (holder_ && (is_default(*out_) || (presence_ == Presence::Unhashed && context_.purpose == Context::Hashing)))
        holder_->members.pop_back();
}

bool Archive::has(std::string_view key, bool is_wanted) const {
    return out_ ? is_wanted : !(in_ == &outermost ? (*context_.root)[key] : (*in_)[key]).is_null();
}

void Archive::expect(bool is_right_kind, std::string_view wanted) const {
    if (!is_right_kind && !checked_key_.empty() && !in_->is_null())
        throw Error(fmt::format("\"{}\" must be {}", checked_key_, wanted));
}

bool Archive::flag(bool value) {
    if (out_) {
        *out_ = value;
        return value;
    }
    expect(in_->is(Value::Kind::Bool), "true or false");
    return in_->as_bool();
}

std::int64_t Archive::whole(std::int64_t value, std::int64_t least, std::int64_t most) {
    if (out_) {
        *out_ = value;
        return value;
    }
    expect(in_->is_number() && in_->as_double() == std::floor(in_->as_double()), "a whole number");
    return std::clamp(in_->as_int64(), least, most);
}

void Archive::text(std::string& value) {
    if (out_) {
        *out_ = value;
        return;
    }
    expect(in_->is(Value::Kind::String), "text in quotes");
    value = in_->as_string();
}

void Archive::any(Value& value) {
    if (out_)
        *out_ = value;
    else
        value = *in_;
}

void Archive::record(Node& value) {
    if (out_)
        *out_ = value;
    else
        value = in_->as_node();
}

void Archive::vector(IVec2& value) {
    if (out_)
        *out_ = point_to_value(value);
    else
        value = point_from_value(*in_);
}

void Archive::position(IVec2& value) {
    vector(value);
    if (in_)
        value = within_play(value + shift_);
}

void Archive::on_map(const std::string& map) {
    if (in_ && context_.since->shift_of)
        shift_ = context_.since->shift_of(map);
}

std::string Archive::follow(std::string_view kind, std::string_view old) const {
    if (kind != key_kind)
        return context_.since->follow(kind, old);
    const std::string_view map = map_of_key(old);
    const std::string now = context_.since->follow(Renaming::map, map);
    return now.empty() ? now : now + std::string(old.substr(map.size()));
}

void Archive::name(std::string_view kind, std::string& value) {
    text(value);
    if (in_)
        value = follow(kind, value);
}

void Archive::file(std::string_view kind, Path& value) {
    std::string written = in_ || value.empty() ? "" : make_reference(context_.game_file, value);
    name(kind, written);
    if (in_)
        value = resolve_reference(context_.game_file, written);
}

void Archive::key(std::string& value) {
    name(key_kind, value);
}

void Archive::keys(std::vector<std::string>& values) {
    list(values, [](Archive& item, std::string& value) { item.key(value); });
    std::erase(values, "");
}

void Archive::counters(std::string_view kind, Counters& values) {
    if (out_) {
        *out_ = counters_to_node(values);
        return;
    }
    begin_table();
    read_table(kind,
               [&](const Archive& entry, const std::string& counter) { values.set(counter, entry.in_->as_int()); });
}

std::size_t Archive::begin_list(std::size_t size) {
    if (out_) {
        *out_ = List();
        return size;
    }
    expect(in_->is(Value::Kind::List), "a list in [ ]");
    return context_.purpose == Context::Checking ? 0 : in_->as_list().size();
}

void Archive::begin_table() {
    if (out_)
        *out_ = Node();
    else
        expect(in_->is(Value::Kind::Node), "an object in { }");
}

void Archive::read_table(std::string_view kind, FunctionRef<void(Archive&, const std::string&)> each) {
    if (context_.purpose == Context::Checking)
        return;
    for (const Member& member : in_->as_node().members) {
        const std::string now = follow(kind, member.key);
        // A save from after a rename that was recorded late has both names, and the new one is the later.
        if (now.empty() ||
            (now != member.key && kind != key_kind && in_->as_node().has(now) && follow(kind, now) == now))
            continue;
        Archive entry(context_, &member.value, nullptr, shift_);
        each(entry, now);
    }
}

Node counters_to_node(const Counters& counters) {
    Node node;
    for (const auto& [name, value] : counters.entries())
        node.members.push_back({name, value});
    return node;
}

Value point_to_value(IVec2 point) {
    return List{point.x, point.y};
}

IVec2 point_from_value(const Value& value) {
    const List& pair = value.as_list();
    return pair.size() == 2 ? within_play({pair[0].as_int(), pair[1].as_int()}) : IVec2();
}

} // namespace bramble
