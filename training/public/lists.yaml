# MASSIVE marks no items, so its rows teach the classifier alone.
lists_query: {intent: ReadList}
lists_createoradd: {intent: [AddToList, CreateList, RunOut]}
lists_remove: {intent: [TakeOffList, DeleteList, ClearList]}
