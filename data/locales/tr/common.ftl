ok = Tamam
cancel = İptal
done = Bitti
close = Kapat
back = Geri
home = Ana sayfa
on = Var
off = Yok
paste = Yapıştır
dismiss = Gizle
one-moment = Bir saniye
red = Kırmızı
green = Yeşil
blue = Mavi
yellow = Sarı

moves = { $count } hamle
moves-to-spare = { $count } artan hamle
shots = { $count } atış
points = { $count } puan
days = { $count } gün
per-cent = %{ $share }
no-value = –
day-and-month =
    { $day } { $month ->
        [1] Oca
        [2] Şub
        [3] Mar
        [4] Nis
        [5] May
        [6] Haz
        [7] Tem
        [8] Ağu
        [9] Eyl
        [10] Eki
        [11] Kas
       *[12] Ara
    }

score = Skor
best = Rekor
best-assisted = Yardımla
fewest = En az
streak = Seri
no-score = Henüz skor yok
new-board = Yeni tahta: henüz skor yok
skipped = Atlandı
assisted-score = Yardımla: { $score }
score-assisted = { $score } (yardımla)
best-score = Rekor: { $score }
best-scores = Rekor: { $score } • yardımla: { $assisted }
score-unaided = { $score }, yardımsız

stars = Yıldızlar
stars-of-three = 3 üzerinden { $count } yıldız
two-stars = İki yıldız
three-stars = Üç yıldız
next-star = { $name }: { $mark }
part-of-whole = { $part } / { $whole }
