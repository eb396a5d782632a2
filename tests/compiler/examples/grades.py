students = [("Ada", 91), ("Brian", 78), ("Chen", 64), ("Dee", 45)]
for rank, (name, mark) in enumerate(students, start=1):
    if mark >= 90:
        grade = "A"
    elif mark >= 70:
        grade = "B"
    elif mark >= 50:
        grade = "C"
    elif mark < 50:
        grade = "Fail"
    print(f"{rank}. {name:<8}{mark:>4} {grade}")
first, *rest = students
print("Top:", first[0], "then", len(rest), "more")
