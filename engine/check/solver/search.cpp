#include "engine/check/solver/search.hpp"

#include "engine/check/solver/outlook.hpp"

#include <cstring>
#include <utility>

namespace bramble::checker {
namespace {

constexpr std::uint64_t cost_of_a_node = 300;

void append_int(std::string& bytes, int number) {
    bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
}

/// Two bits a value for 0, for 1, and for any other, which then follows whole.
std::string pack(const Values& values, int area) {
    std::string bytes((values.size() + 3) / 4, '\0');
    append_int(bytes, area);
    for (std::size_t i = 0; i < values.size(); ++i) {
        const int code = values[i] == 0 || values[i] == 1 ? values[i] : 2;
        bytes[i / 4] = static_cast<char>(bytes[i / 4] | code << (i % 4 * 2));
        if (code == 2)
            append_int(bytes, values[i]);
    }
    return bytes;
}

Situation unpack(const std::string& bytes, std::size_t count) {
    std::size_t next = (count + 3) / 4;
    const auto take_int = [&] {
        int number = 0;
        std::memcpy(&number, &bytes[std::exchange(next, next + sizeof number)], sizeof number);
        return number;
    };
    Situation situation{Values(count), take_int()};
    for (std::size_t i = 0; i < count; ++i) {
        const int code = static_cast<unsigned char>(bytes[i / 4]) >> (i % 4 * 2) & 3;
        situation.values[i] = code == 2 ? take_int() : code;
    }
    return situation;
}

/// How likely a deed is to get the story on: doing what has never been done is best, and only losing things worst.
int promise_of(const Deed& deed, const Values& values) {
    const std::vector<Write>& writes = deed.outcome.writes;
    if (std::ranges::any_of(writes, [&](const Write& write) { return values[write.variable] == 0; }))
        return 3;
    if (std::ranges::any_of(writes, [&](const Write& write) { return write.value > values[write.variable]; }))
        return 2;
    return writes.empty() ? 1 : 0;
}

} // namespace

bool Search::run(Situation first, FunctionRef<Next(const Visit&)> visit) {
    Model& model = explorer_.model;
    Next next = arrive(std::move(first), none, {}, visit);
    // A dive that has come to nothing may have gone wrong long ago, so every other one starts anew near the top.
    for (bool from_top = false; next != Next::Stop && oldest_ < leads_.size();) {
        if (model.effort.exhausted()) {
            cut_ = {Cutoff::Budget};
            return false;
        }
        from_top = style_ == Style::Thorough || (next == Next::Skip && !from_top);
        const Lead lead = from_top ? leads_[oldest_++] : leads_.back();
        if (!from_top)
            leads_.pop_back();
        Situation situation = situation_of(lead.node);
        Deed deed{lead.move, model.results(lead.move, situation.values).outcomes[lead.outcome]};
        ++model.times_tried[lead.move];
        make_changes(lead.variant == 0 ? deed.outcome.writes
                                       : caps_->variant(situation.values, deed.outcome.writes, lead.variant),
                     situation.values);
        situation.area = deed.outcome.area;
        next = arrive(std::move(situation), lead.node, {std::move(deed)}, visit);
    }
    return next != Next::Stop && !cut_;
}

Search::Next Search::arrive(Situation situation, int parent, Plan deeds, FunctionRef<Next(const Visit&)> visit) {
    Effort& effort = explorer_.model.effort;
    effort.spend(30 + situation.values.size() / 4);
    if (caps_)
        caps_->apply(situation.values);
    Spread spread = style_ == Style::Eager ? explorer_.saturate(situation, deeds) : explorer_.spread(situation);
    if (caps_ && caps_->apply(situation.values))
        spread = explorer_.spread(situation);
    const auto [key, is_new] = keys_.insert(pack(situation.values, spread.home));
    if (!is_new)
        return Next::Skip;
    effort.spend(cost_of_a_node);
    effort.count_state();
    nodes_.push_back({parent, std::move(deeds), &*key});
    const Next next = visit({count_of(nodes_) - 1, situation, spread, *key});
    if (next != Next::Expand)
        return next;
    if (!cut_)
        cut_ = spread.cut;
    const std::size_t leads_before = leads_.size();
    add_leads(situation, spread);
    return leads_.size() > leads_before ? Next::Expand : Next::Skip;
}

void Search::add_leads(const Situation& situation, const Spread& spread) {
    std::vector<std::pair<int, Lead>> ranked;
    for (const Deed& deed : spread.deeds) {
        if (deed.outcome.ended)
            continue;
        const std::vector<Outcome>& outcomes = explorer_.model.results(deed.move, situation.values).outcomes;
        const auto same = std::ranges::find_if(outcomes, [&](const Outcome& outcome) {
            return !outcome.ended && outcome.area == deed.outcome.area && outcome.writes == deed.outcome.writes;
        });
        const int variants = caps_ ? caps_->count_variants(situation.values, deed.outcome.writes) : 1;
        for (int variant = 0; variant < variants; ++variant)
            ranked.emplace_back(
                promise_of(deed, situation.values),
                Lead{count_of(nodes_) - 1, deed.move, static_cast<int>(same - outcomes.begin()), variant});
    }
    // A dive takes the last first.
    if (style_ == Style::Eager) {
        std::ranges::reverse(ranked);
        std::ranges::stable_sort(ranked, {}, &std::pair<int, Lead>::first);
    }
    for (const auto& entry : ranked)
        leads_.push_back(entry.second);
}

Situation Search::situation_of(int node) const {
    return unpack(key_of(node), explorer_.model.plot.variables.size());
}

Plan Search::plan_to(int node) const {
    Plan plan;
    for (; node != none; node = parent_of(node))
        plan.insert(plan.end(), deeds_of(node).rbegin(), deeds_of(node).rend());
    std::ranges::reverse(plan);
    explorer_.model.effort.spend(5 * plan.size());
    return plan;
}

Fate Oracle::fate_of(const Situation& situation) {
    const Model& model = explorer_.model;
    Search search(explorer_, Search::Style::Eager);
    int winner = none;
    bool doubtful = false;
    std::pair<int, int> best_progress{};
    const bool whole = search.run(situation, [&](const Search::Visit& visit) {
        const Values& values = visit.situation.values;
        const std::pair<int, int> progress(count_of(values) - std::ranges::count(values, 0),
                                           count_of(visit.spread.reached));
        if (visit.node == 0 || furthest.area == model.atlas.title || best_progress < progress) {
            best_progress = progress;
            furthest = visit.situation;
        }
        const auto known = fates_.find(visit.key);
        const auto ending =
            std::ranges::find_if(visit.spread.deeds, [](const Deed& deed) { return deed.outcome.ended; });
        if (ending != visit.spread.deeds.end()) {
            way_to_end = search.plan_to(visit.node);
            way_to_end.push_back(*ending);
        }
        if (ending != visit.spread.deeds.end() || (known != fates_.end() && known->second == Fate::Alive)) {
            winner = visit.node;
            return Search::Next::Stop;
        }
        doubtful = doubtful || (known != fates_.end() && known->second == Fate::Unknown);
        const bool may_end = known == fates_.end() && (visit.situation.area == model.atlas.title ||
                                                       outlook_from(model, {&visit.situation, 1}).may_end);
        return may_end ? Search::Next::Expand : Search::Next::Skip;
    });
    if (winner != none) {
        for (int node = winner; node != none; node = search.parent_of(node))
            fates_[search.key_of(node)] = Fate::Alive;
        return Fate::Alive;
    }
    cutoff = search.cutoff().value_or(cutoff);
    const Fate fate = whole && !doubtful ? Fate::Dead : Fate::Unknown;
    for (int node = 0; node < search.node_count() && (fate == Fate::Dead || !model.effort.exhausted()); ++node)
        fates_.try_emplace(search.key_of(node), fate);
    return fate;
}

} // namespace bramble::checker
