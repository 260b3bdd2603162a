#include "knights/notation/spacing.hpp"

#include "knights/notation/phrases.hpp"

namespace knights {

std::optional<SoleGap> findSoleGap(std::span<const Spacing> rows) {
  if (rows.size() < 2) return std::nullopt;
  SoleGap gap;
  for (std::size_t row = 1; row < rows.size(); ++row) {
    if (rows[row].count < rows[gap.row].count) gap.row = row;
  }
  const Spacing& gapped = rows[gap.row];
  // The first and last rows lose their margins in a paste, so they make the worst models.
  const Spacing& model = rows[gap.row == 1 ? 2 % rows.size() : 1];
  const int pitch = model.pitch();
  if (gapped.count == 0 || model.count != gapped.count + 1 || !model.isEven()) return std::nullopt;
  if (pitch != 1 && model.count < 4) return std::nullopt;

  bool sameIndents = true;
  for (const Spacing& row : rows) {
    if (&row == &gapped) continue;
    if (row.pattern != model.pattern || row.count != model.count) return std::nullopt;
    sameIndents = sameIndents && (row.indent == model.indent || &row == rows.data());
  }

  std::uint64_t rest = gapped.pattern;
  for (int column = 1; rest > 1; ++column) {
    const int step = std::countr_zero(rest - 1);
    if (step > pitch && gap.column > 0) return std::nullopt;
    if (step > pitch) gap.column = column;
    rest >>= step;
  }
  if (gap.column > 0) return gap;

  const int trailing = gapped.length - gapped.extent;
  const bool first = gapped.indent > model.indent;
  const bool sure = first ? trailing <= model.length - model.extent : trailing > 0;
  if (!sure || !sameIndents) gap.doubt = first ? &phrase::emptyFirst : &phrase::emptyLast;
  gap.column = first ? 0 : gapped.count;
  return gap;
}

}  // namespace knights
