## Pozvánky a hosté

refusal-not-for-guests = Tohle host dělat nemůže. Můžeš hrát partie, ke kterým tě někdo pozve, procházet jejich rozbory a dělat lekce.
