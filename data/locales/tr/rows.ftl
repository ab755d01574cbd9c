rows = Sıra Sıra
rows-keys = Enter küpü seçer, ok tuşu yerini değiştirir

rows-rule-swap = İki komşu küpün yerini değiştirmek için kaydır. Her değişim bir hamledir.
rows-rule-row = Puan almak için bir satırı tek renkle doldur.
rows-rule-points = Küp başına puan: kırmızı 100, yeşil 150, mavi 200, sarı 250.
rows-rule-lock = Dolan satır kilitlenir ve hiçbir küp oradan geçemez. Kenarlardan başla!
rows-rule-end = Kalan hamleler yeni bir satır doldurmaya yetmeyince oyun biter.
rows-hint = Bu ikisinin yerini değiştirmeyi dene!
rows-tip-swap = Küpleri kaydırıp bir satırı tek renkle doldur!
rows-tip-lock = Dolan satır kilitlenir, hiçbir küp oradan geçemez!
rows-all-done = Tüm satırlar tamam
rows-all-done-reason = Her satırı tamamladın!
rows-finished = İyi oynadın
rows-finished-reason = Tamamlanabilecek başka satır yok.
rows-out-of-moves-reason = Tüm hamlelerini kullandın.
rows-no-row = Satır kalmadı
rows-no-row-reason = Hiçbir renkten bir satırı dolduracak kadar küp bir arada kalmadı.
rows-too-few = Hamle yetmiyor
rows-too-few-reason = En yakın satır için { $needed } hamle gerekiyor ama { $left } hamlen kaldı.

rows-brush-red = Kırmızı, 100 puan
rows-brush-green = Yeşil, 150 puan
rows-brush-blue = Mavi, 200 puan
rows-brush-yellow = Sarı, 250 puan
