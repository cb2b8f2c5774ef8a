## Pozvánky a hosté

refusal-not-for-guests = Tohle host dělat nemůže. Můžeš hrát partie, ke kterým tě někdo pozve, procházet jejich rozbory a dělat lekce.
refusal-invitations-off = Pozvánky odkazem jsou tu vypnuté.
refusal-too-many-invitations = Na odpověď už čeká { $most } tvých pozvánek. Než vytvoříš další, jednu stáhni.
refusal-too-many-invitations-today = Za den můžeš vytvořit { $most } pozvánek. Zkus to prosím za pár hodin.
refusal-bad-guest-name = Napiš jméno, které má nejvýš { $most } znaků a aspoň jedno písmeno nebo číslici.

player-guest = Host
guest-no-winner = Bez vítěze
guest-name = Host { $name }

notice-game-begun = Tvoje partie { $game } začala na živé šachovnici. Soupeř: { $opponent }
notice-game-over = Tvoje partie { $game } skončila. Soupeř: { $opponent }
notice-your-turn = V partii { $game } jsi na tahu. Soupeř: { $opponent }

option-invitations = Dovolit členům zvát hosty odkazem
button-invite = Pozvat kamaráda
button-withdraw-invitation = Stáhnout { $number }
invitations =
    {""}**Pozvat kamaráda**
    Pošli kamarádovi odkaz. Kdo v něm první stiskne Hrát, bude tvým soupeřem na živé šachovnici, a nepotřebuje Discord. Partie se nehodnotí. Až začne, pošlu ti přímou zprávu, pokud to Discord dovolí.
invitations-new = Nový odkaz vytvoříš volbou tempa:
invitation-lapses = vyprší { $time }
