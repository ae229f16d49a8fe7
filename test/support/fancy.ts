// Made-up character tabs, with the labels that the importer looks for and little else.

function tabOf(cells) {
  const rows = [];
  for (const [address, value] of Object.entries(cells)) {
    const row = Number(address.slice(1)) - 1;
    while (rows.length <= row) rows.push(Array(14).fill(''));
    rows[row][address.charCodeAt(0) - 65] = value;
  }
  return rows;
}

function listed(entries, firstRow, nameColumn, valueColumn) {
  const pairs = Object.entries(entries).flatMap(([name, value], at) => [
    [`${nameColumn}${firstRow + at}`, name],
    [`${valueColumn}${firstRow + at}`, value],
  ]);
  return Object.fromEntries(pairs);
}

// biome-ignore format: one line to a row of the tab
export function pokemonTab({ nickname = '', species = '', level = 10, maxHp = 40, injuries = '', hp = '', speed = 9, type = 'Normal', moves = {}, abilities = {} }) {
  return tabOf({
    A1: 'Nickname', B1: nickname, H1: 'Species', J1: species,
    A2: 'Level', B2: level,
    A4: 'Type', B4: type,
    A5: 'Stat', G5: 'Total', H5: 'Stage', I5: 'Adj.', J5: 'Max HP', K5: 'Injuries', M5: 'Current HP',
    A6: 'HP', J6: maxHp, K6: injuries, M6: hp,
    A11: 'SPD', G11: speed, I11: speed,
    A18: 'Movelist',
    A19: 'Name', H19: 'Frequency',
    ...listed({ Struggle: 'At-Will', ...moves, '--': '--' }, 20, 'A', 'H'),
    A40: 'Abilities',
    A41: 'Name', B41: 'Frequency',
    ...listed(abilities, 42, 'A', 'B'),
  });
}

// biome-ignore format: one line to a row of the tab
function trainerTab({ name, level = 10, maxHp = 66, speed = 12, skills = {} }) {
  return tabOf({
    A1: 'Name', C1: 'Played By', G1: 'Level', H1: 'Max HP', I1: 'Current Injuries',
    A2: name, G2: level, H2: maxHp,
    A3: 'Stat', E3: 'Total',
    A9: 'SPD', E9: speed,
    A13: 'Skill', B13: 'Rank',
    ...listed(skills, 14, 'A', 'B'),
  });
}

// biome-ignore format: one line to a row of the tab
function combatTab({ hp = '', injuries = '', ap = '', bound = 0, drained = 0, moves = {} }) {
  return tabOf({
    A1: 'Name', F1: 'Current HP', G1: hp, H1: 'AP Left', J1: 'Bound', K1: 'Drained',
    F2: 'Injuries', G2: injuries, H2: ap, J2: bound, K2: drained,
    F10: 'Movelist',
    F11: 'Name', M11: 'Frequency',
    ...listed({ 'MH Adept': '--', ...moves }, 12, 'F', 'M'),
  });
}

const featuresTab = (features) =>
  tabOf({ A1: 'Feature Name', E1: 'Frequency/Action', ...listed(features, 2, 'A', 'E') });
const inventoryTab = (items) => tabOf({ A23: 'Medical Kit', A24: 'Item', B24: 'Qty', ...listed(items, 25, 'A', 'B') });

export function twoPlayers() {
  return {
    Trainer: trainerTab({ name: 'Nell', skills: { 'Medicine Ed': 'Expert', Charm: 'Untrained' } }),
    Combat: combatTab({ hp: 40, injuries: 1, ap: 4, bound: 1, drained: 2, moves: { Headbutt: 'EOT' } }),
    Features: featuresTab({ Nurse: 'Static', 'First Aid Expertise': 'Daily x3 – Extended Action' }),
    Inventory: inventoryTab({ Potion: 3, Bandages: 2 }),
    Ash: pokemonTab({
      nickname: 'Ash',
      species: 'Growlithe',
      level: 14,
      maxHp: 64,
      hp: 30,
      injuries: 1,
      speed: 15,
      type: 'Fire',
      moves: { Ember: 'At-Will', 'Leech Life [SM]': 'Scene x2' },
      abilities: { Sturdy: 'Static' },
    }),
    'Trainer (1)': trainerTab({ name: 'Rook', level: 5, maxHp: 50, speed: 8 }),
    Spare: pokemonTab({ species: 'Onix', maxHp: 48, hp: 20, speed: 7, moves: { Tackle: 'At-Will' } }),
  };
}
