-- deque.remove(value)
function deque_remove(deque, value)
  Deque.__delitem__(deque, list_index(deque, value))
end
