import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Campaign, Creature } from '../../src/rules/campaign';
import { travels } from '../../src/rules/creature';
import { givesKnack, traitsOf } from '../../src/rules/standing';
import { Vitals } from '../creature/vitals';
import { creatureChoices, Fold, Select, Tick } from '../parts/controls';
import { useDesk } from '../state/desk';
import { ItemPanel, needsAnswers } from './item-panel';
import { type Offer, offersFor } from './offers';
import { useProvider } from './provider';

function worstOff({ creatures }: Campaign): Creature | undefined {
  return [...creatures.filter(travels)].sort((a, b) => a.hp / a.maxHp - b.hp / b.maxHp)[0] ?? creatures[0];
}

function OfferList({ offers, patient }: { offers: readonly Offer[]; patient: Creature }): VNode {
  const { store, openPanel, pick } = useDesk();
  const use = ({ item, request }: Offer): void => {
    pick(patient.id);
    if (item && request.action === 'useItem' && needsAnswers(item, patient))
      openPanel(<ItemPanel item={item} patient={patient} request={request} />);
    else store.act(request);
  };
  return (
    <ul class="offers">
      {offers.map((offer) => (
        <li key={offer.item ? offer.name : `${offer.name} ${offer.source}`}>
          <button type="button" class={offer.helps ? undefined : 'blocked'} onClick={() => use(offer)}>
            <b>{offer.name}</b> <small>{offer.source}</small> {offer.atHand && <span>{offer.effect}</span>}
          </button>
        </li>
      ))}
    </ul>
  );
}

export function ItemsTab(): VNode {
  const { campaign, game, picked, pick } = useDesk();
  const { creatures, bag } = campaign;
  const [giverId, setGiverId] = useState('');
  const [boosted, setBoosted] = useState(false);
  const [clinic, clinicTicks] = useProvider('clinic', (name) => `In ${name}'s Field Clinic`);
  const patient = (creatures.find(({ id }) => id === picked) ?? worstOff(campaign)) as Creature;
  const giver = creatures.find(({ id }) => id === giverId);
  const technique = giver && traitsOf(game, giver).find((trait) => givesKnack(trait, 'strongerRestoratives'));
  const boost = boosted ? technique?.name : undefined;
  const offers = useMemo(
    () => offersFor(campaign, { patient, giver, clinic, boosts: boost ? [boost] : [] }),
    [campaign, patient, giver, clinic, boost],
  );
  const helpful = offers.filter(({ helps }) => helps);
  const idle = offers.filter(({ helps, atHand }) => atHand && !helps);
  const trainers = creatures.filter(({ kind }) => kind === 'Trainer');
  return (
    <div class="scroll padded stack">
      <div class="fields">
        <Select label="Patient" value={patient.id} onChange={pick} choices={creatureChoices(creatures)} />
        <Select
          label="Given by"
          value={giver?.id ?? ''}
          onChange={setGiverId}
          choices={creatureChoices(trainers, 'Whoever has it')}
        />
      </div>
      <Vitals creature={patient} />
      {technique && (
        <Tick label={`Add ${technique.name} (${technique.frequency?.text})`} value={boosted} onChange={setBoosted} />
      )}
      {clinicTicks}
      <h2>Would help</h2>
      {helpful.length ? (
        <OfferList offers={helpful} patient={patient} />
      ) : (
        <p class="quiet">Nothing at hand would help {patient.name} now.</p>
      )}
      <div>
        {idle.length > 0 && (
          <Fold title={`No use just now (${idle.length})`}>
            <OfferList offers={idle} patient={patient} />
          </Fold>
        )}
        {bag && (
          <Fold title="Not in the Bag">
            <OfferList offers={offers.filter(({ atHand }) => !atHand)} patient={patient} />
          </Fold>
        )}
      </div>
      {!bag && <p class="quiet">There is no Bag sheet, so supplies are not counted. Set-up can add one.</p>}
    </div>
  );
}
